"""Papers and their marking."""
