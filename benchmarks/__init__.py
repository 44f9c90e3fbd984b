"""Annales timed against its speed goals. Run `python -m benchmarks --help`."""
