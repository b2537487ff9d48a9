"""Advice for a pilot, in terms of the controls."""
