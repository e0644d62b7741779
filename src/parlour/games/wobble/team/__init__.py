"""Computer detectives, which see only the public view."""

from parlour.games.wobble.team.casual import casual_guess
from parlour.games.wobble.team.turn import STRENGTHS, Strength, choose, choose_together

__all__ = ["STRENGTHS", "Strength", "casual_guess", "choose", "choose_together"]
