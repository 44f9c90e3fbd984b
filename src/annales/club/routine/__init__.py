"""How a campaign goes on: `turns` opens one, then come `moving` and `settling` its battles.

`waking` does whatever the deadlines bring due.
"""
