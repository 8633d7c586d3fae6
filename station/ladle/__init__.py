"""Ladle mode: the bare-steel area in, the argon flow out."""
