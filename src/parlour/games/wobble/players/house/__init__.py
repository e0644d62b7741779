"""The house: a computer mastermind, which sees only what a person in the chair would."""

from parlour.games.wobble.players.house.turn import choose

__all__ = ["choose"]
