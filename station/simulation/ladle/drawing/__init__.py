"""The layers of a ladle's picture."""
