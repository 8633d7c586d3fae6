"""`python -m ui` is the `station` command."""

from ui.cli.main import main

main()
