"""How people reach a campaign: by mailbox, by hand and in the club's chat."""
