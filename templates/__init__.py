"""Jinja templates for papers, solutions and reports."""
