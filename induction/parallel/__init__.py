"""Handing out work, and resuming it."""
