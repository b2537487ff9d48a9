"""One module for each command, under its Python name."""
