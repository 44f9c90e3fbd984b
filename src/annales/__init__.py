"""Annales: Roman strategy games."""
