"""Marking papers: from responses to scores, feedback sheets and a report on the exam."""
