"""Finding games and rules, asking them, and a table's own folder."""
