"""Light and optics: arrays in, arrays or numbers out."""
