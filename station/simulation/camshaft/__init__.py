"""A simulated cell for discrete parts: camshafts in a fixture."""
