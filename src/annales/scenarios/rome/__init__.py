"""An Annals scenario, built from its tables."""
