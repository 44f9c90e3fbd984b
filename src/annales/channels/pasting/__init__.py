"""A run of mails or chats that the umpire pastes or drops, made into one list to check and accept.

1. `splitting` cuts text, and `files` files, into pieces, at the headings that `mails` and `chats`
   know. `stamps` dates them.
2. `writers` says whose each is, and `sifting` and `seen` set aside what is no new reply.
3. `review` tries the rest in their order, as `playing` would any reply, and stores nothing until
   the list is accepted.
"""
