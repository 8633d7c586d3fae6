"""Changing recipes at the cell: drafts, known samples and release."""
