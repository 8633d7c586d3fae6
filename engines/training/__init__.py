"""From a data set to a model folder. Needs the `train` extra."""
