"""A mail as bytes, read and written. The mailbox and the umpire's own files both use it."""
