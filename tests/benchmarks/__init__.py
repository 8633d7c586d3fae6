"""Benchmarks, run by hand on an idle machine. pytest does not collect them."""
