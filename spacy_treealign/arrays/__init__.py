"""Flat arrays of many pairs, their stored form, and compiling. It knows nothing of trees."""
