"""Industrial cameras, reached through a GenTL producer and Harvesters."""
