"""The lighting engineer's page, and its tabs."""
