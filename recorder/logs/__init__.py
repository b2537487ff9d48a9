"""Importing the logs that FlightGear itself writes."""
