"""The player rules: the steward carries out his standing orders, and calls a council at a choice.

`orders` are given within `limits`; `muster` finds their men, `deputy` carries them out, and
`progress` says when they end. `agenda` calls a `council`, whose courses come from `campaigns` and
`policies`, by way of `seating`. `odds` foretells how they would go, by `rehearsal`, and `choice`
picks the steward's own. `reign` is what is remembered from one question to the next.
"""
