"""What the player is asked and advised: questions, councils, standing orders."""
