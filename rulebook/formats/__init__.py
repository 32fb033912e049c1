"""An answer or a table as text, forum markup or HTML."""
