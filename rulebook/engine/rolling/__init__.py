"""Playing a rule once, with real dice."""
