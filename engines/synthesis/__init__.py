"""Rendered surfaces and defects, for training and for the simulated cell."""
