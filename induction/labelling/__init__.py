"""Labelling the sparse skeletons that fly: with gains or increments, and by majority."""
