"""Word games for a room full of people.

The names in `__all__` are the public API. Everything else in the package is private.
"""

from parlour.errors import RuleError
from parlour.games.wobble.marks import mark_guess

__all__ = ["RuleError", "mark_guess"]
