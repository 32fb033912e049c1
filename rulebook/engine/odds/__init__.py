"""Playing a rule down every branch, for its exact odds."""
