"""Lambert's conformal conic projection, which keeps shapes true from Britain to Persia."""

from math import cos, log, pi, radians, sin, tan

Point = tuple[float, float]
Box = tuple[int, int, int, int]  # left, top, width, height

EARTH_RADIUS = 6371  # km
MERIDIAN, PARALLEL = 19, 41  # the origin, in the Strait of Otranto
_SOUTH, _NORTH = 33, 48  # the parallels of true scale


def _stretch(latitude: float) -> float:
    return tan(pi / 4 + radians(latitude) / 2)


_CONE = log(cos(radians(_SOUTH)) / cos(radians(_NORTH))) / log(_stretch(_NORTH) / _stretch(_SOUTH))


def _from_pole(latitude: float) -> float:
    ratio: float = (_stretch(_SOUTH) / _stretch(latitude)) ** _CONE
    return EARTH_RADIUS * cos(radians(_SOUTH)) / _CONE * ratio


def project(longitude: float, latitude: float) -> Point:
    """Kilometres right of the origin and below it: the units of every map."""
    angle = _CONE * radians(longitude - MERIDIAN)
    radius = _from_pole(latitude)
    return radius * sin(angle), radius * cos(angle) - _from_pole(PARALLEL)
