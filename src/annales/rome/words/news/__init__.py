"""Events told one line to each story: as they happen, and as the full record."""
