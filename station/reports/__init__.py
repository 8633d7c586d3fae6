"""Reports as self-contained HTML, and the charts that they share."""
