"""Annals of Rome on the web."""
