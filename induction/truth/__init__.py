"""True flights: those in embedded JSBSim or in FlightGear, which correct the fit and grade."""
