"""The one door to Numba. No other package imports it, or leans on its internals."""
