"""A campaign as a file: export, move, backup and restore."""
