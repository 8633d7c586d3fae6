"""Models: how they are made and how they run."""
