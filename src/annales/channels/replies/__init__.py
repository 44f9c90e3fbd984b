"""From a player's reply to acts of the club."""
