"""The MkDocs plugin, and what it generates."""
