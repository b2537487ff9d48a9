"""Turning the code that flies into Nasal, FlightGear's own language."""
