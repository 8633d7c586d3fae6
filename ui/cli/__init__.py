"""The `station` command, one file per subcommand."""
