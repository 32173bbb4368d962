"""Spaced review: what a student remembers, what is due, and getting ready for an exam."""
