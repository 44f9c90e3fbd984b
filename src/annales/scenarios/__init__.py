"""Tables read into scenarios."""

from annales.scenarios.annals_tables import standard_annals

__all__ = ["standard_annals"]
