"""The plain data of a game: its scenario, state, officers, decisions and events."""
