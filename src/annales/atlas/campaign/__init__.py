"""The board of Rome, Mithridates and Asia."""

from annales.atlas.campaign.colours import colour
from annales.atlas.campaign.drawing import draw, draw_changes
from annales.atlas.campaign.layout import Survey
from annales.atlas.campaign.legend import legend
from annales.atlas.campaign.picture import picture
from annales.atlas.campaign.shipped import survey

__all__ = ["Survey", "colour", "draw", "draw_changes", "legend", "picture", "survey"]
