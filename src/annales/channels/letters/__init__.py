"""A notice becomes a letter as it leaves, written from the campaign as it then stands."""
