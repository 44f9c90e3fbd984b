"""Tables read into scenarios."""

from annales.scenarios.catalogue import standard_annals, standard_campaign

__all__ = ["standard_annals", "standard_campaign"]
