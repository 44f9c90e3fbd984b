"""The library of scenarios: its API and its pages."""
