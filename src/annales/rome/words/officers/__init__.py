"""Each officer's life and epitaph."""
