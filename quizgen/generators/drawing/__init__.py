"""Figures that several generators share."""
