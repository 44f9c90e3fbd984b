"""The blocks that a letter is made of, and how they look as text and as HTML."""
