"""What lets a station run with nobody at it."""
