"""Time, as it is counted everywhere."""

from typing import TypeAlias

Millis: TypeAlias = int
"""A moment or a span in milliseconds. Moments count from the Unix epoch."""

SECOND: Millis = 1000
MINUTE: Millis = 60 * SECOND
DAY: Millis = 24 * 60 * MINUTE
