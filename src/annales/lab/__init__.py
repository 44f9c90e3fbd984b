"""Many games at once, in other processes, and their statistics."""
