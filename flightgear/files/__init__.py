"""Finding, reading and writing files, for every package."""
