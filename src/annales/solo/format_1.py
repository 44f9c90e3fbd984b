"""The figures that games of format 1 played by, and did not store.

These must not follow today's defaults.
"""

PARAMETERS = {
    "raiding": 0.0,
    "corruption": 0.0,
    "restraint": 10.0,
    "plunder": 0.0,
    "awe": 0.0,
    "outposts": 0.0,
}
REGION = {"opening_auxiliaries": 0, "opening_limitanei": 0}
GOVERNMENT = {
    "capital": None,
    "treasury": 1000,
    "popularity": 5.0,
    "regime": "republic",
    "ruler": None,
    "ruler_age": None,
}
