"""The little that every game shares: dice, walks over a map, errors."""
