"""Studies of the campaign."""
