"""Runtimes that turn a frame into class scores."""
