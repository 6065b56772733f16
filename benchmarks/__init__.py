"""Measurements of accuracy and speed, run from the checkout."""
