"""Reading a page; running, checking and updating its examples and values. Nothing here knows MkDocs."""
