"""The passages from which `topics` and `table_bulletin` put a letter together."""
