"""Autopilots as an add-on that FlightGear flies by itself."""
