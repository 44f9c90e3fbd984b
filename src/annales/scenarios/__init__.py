"""Tables read into scenarios."""

from annales.scenarios.annals_tables import standard_annals
from annales.scenarios.campaign_tables import standard_campaign

__all__ = ["standard_annals", "standard_campaign"]
