"""Training and evaluation as a user runs them."""
