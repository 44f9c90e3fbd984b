"""The link in a turn's letter, with which a player clicks his orders on any copy of Annales."""
