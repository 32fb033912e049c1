"""The `rulebook` command."""
