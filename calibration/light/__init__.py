"""Measuring the light on raw frames."""
