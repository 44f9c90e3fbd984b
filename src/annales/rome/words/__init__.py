"""The one place where events and advice become English. Pure functions, plain text."""
