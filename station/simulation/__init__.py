"""Stand-ins for the plant, which the station treats as the real thing."""
