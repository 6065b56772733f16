"""Trained aligners as bytes and as folders."""
