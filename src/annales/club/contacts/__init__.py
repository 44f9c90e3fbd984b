"""Who the players are and how they are reached: their list, details, links and way of play."""
