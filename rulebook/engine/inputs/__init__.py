"""Reading a rule's inputs: their kinds, their limits and their labels."""
