"""The guard, and the fixed rule with which it levels the aircraft."""
