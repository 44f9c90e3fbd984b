"""The player rules: the steward carries out his standing orders, and calls a council at a choice.

orders    what may be ordered          council   what is put to the player
limits    what needs an order          agenda    when a council is called
muster    where troops gather          courses   what it proposes
deputy    the steward under orders     odds      how a course's battle would go
progress  when an order has ended    soundness checks for an imported game
"""
