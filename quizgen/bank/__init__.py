"""Loading, validating, selecting and saving questions."""
