"""What runs in a browser, and how it is packed."""
