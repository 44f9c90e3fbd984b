"""Draws the coast and the Annals board from Natural Earth. See docs/map.md."""
