"""Markdown and maths, written out for each surface."""
