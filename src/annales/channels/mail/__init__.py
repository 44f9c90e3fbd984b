"""Mail: reading it, writing it and carrying it."""
