"""The few events that stop the game, each told as a scene."""
