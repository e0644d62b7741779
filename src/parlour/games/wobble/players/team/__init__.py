"""Computer detectives, which see only the public view."""

from parlour.games.wobble.players.team.turn import STRENGTHS, Strength, choose, choose_together

__all__ = ["STRENGTHS", "Strength", "choose", "choose_together"]
