"""A campaign's scenario, built from its tables."""
