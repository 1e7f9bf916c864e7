"""Trackers' units in terms of the coach's."""

METRES_PER_MILE = 1609.344
MILES_PER = {
    "mi": 1.0,
    "km": 1000 / METRES_PER_MILE,
    "m": 1 / METRES_PER_MILE,
    "cm": 0.01 / METRES_PER_MILE,
    "mm": 0.001 / METRES_PER_MILE,
}
