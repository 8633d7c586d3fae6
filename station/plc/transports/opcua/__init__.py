"""An OPC UA server, made with asyncua."""
