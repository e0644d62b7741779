"""Word games for a room full of people.

The names in `__all__` are the public API. Everything else in the package is private.
"""

from parlour.errors import RuleError

__all__ = ["RuleError"]
