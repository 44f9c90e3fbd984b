"""Telling a player's own words from those that he quotes. `copies.own_words` is the way in."""
