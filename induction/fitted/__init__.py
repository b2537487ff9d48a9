"""A flight model fitted to flights."""
