"""Questions with fresh numbers, solved exactly and checked against a model fit."""
