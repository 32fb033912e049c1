"""Reading a page, and running its examples. Nothing here knows MkDocs."""
