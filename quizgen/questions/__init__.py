"""Kinds of question, typed answers and grading. Nothing here does I/O."""
