"""JSBSim in this process, flying an aircraft's own model, as a simulator."""
