"""The adapter for a mailbox: IMAP in, SMTP out."""
