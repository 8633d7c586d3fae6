"""Strip and fabric: from frames of a moving web to a graded map of its coil."""
