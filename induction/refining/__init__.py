"""Improving automata in flight."""
