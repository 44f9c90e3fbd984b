"""Running solo games: autosave, undo, the steward's mandate, saves and the hall of fame."""
