"""The site. Only this package imports MkDocs, and `bridge` runs in the browser without it."""
