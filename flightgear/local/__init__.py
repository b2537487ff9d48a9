"""The FlightGear on this computer: its program, its data and the user's folders."""
