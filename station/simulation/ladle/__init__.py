"""A simulated ladle stand: its plant, its picture, and trials of the controller on them."""
