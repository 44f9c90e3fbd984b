"""Stored campaigns: their acts, turns and deadlines. `channels` connects people to them."""
