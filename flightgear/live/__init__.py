"""A running FlightGear, reached over UDP or telnet, as a simulator."""
