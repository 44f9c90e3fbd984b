"""The database. It keeps games as bytes, and knows no rules."""
