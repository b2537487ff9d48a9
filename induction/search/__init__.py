"""Searching for skeletons, and for numbers, by ask and tell."""
