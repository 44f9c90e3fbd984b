"""Running stored campaigns, round one table or by mail."""
