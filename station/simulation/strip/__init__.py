"""A simulated strip line."""
