"""Playing many seeds of either game, in processes or on a cluster."""
