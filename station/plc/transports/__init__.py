"""One thin transport for each protocol. They move the two blocks and decide nothing."""
