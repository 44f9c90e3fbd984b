"""The rules, numbered in the order of play. `rome.turn` calls them."""
