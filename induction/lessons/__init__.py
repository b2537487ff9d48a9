"""From recordings to what training learns from."""
