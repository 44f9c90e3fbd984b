"""What players and the umpire can do. Each act works on a `Step`, and emits notices."""
