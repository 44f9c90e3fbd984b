"""Any file that a user brings, read into rows, and tables written back."""
