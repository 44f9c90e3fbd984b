"""One file for each kind of order. The parser, text, receipts and controls all use this list."""

from annales.mithridates.orders.kinds.allegiance import Allegiance
from annales.mithridates.orders.kinds.demand import DemandTroops
from annales.mithridates.orders.kinds.garrison import Garrison
from annales.mithridates.orders.kinds.lend import Lend
from annales.mithridates.orders.kinds.move import Move
from annales.mithridates.orders.kinds.retire import Retire

KINDS = (Move(), Allegiance(), Lend(), DemandTroops(), Garrison(), Retire())
KINDS_AS_WRITTEN = sorted(KINDS, key=lambda kind: kind.place_in_text)
