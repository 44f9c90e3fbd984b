"""Studies of Annals, and the futures of one stored game."""
