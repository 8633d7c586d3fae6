"""Trainable networks. Needs torch."""
