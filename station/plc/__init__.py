"""The PLC link: one signal map, one handshake, and a thin transport for each protocol."""
