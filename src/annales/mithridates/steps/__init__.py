"""The rules, numbered by the rulebook's order of resolution. `mithridates.turn` calls them."""
