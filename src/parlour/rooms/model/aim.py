"""The moment that a command or a draft was meant for."""

from msgspec import Struct

from parlour.rooms.model.views import MomentView


class Aim(Struct, frozen=True, kw_only=True):
    """Any part that is left out fits every moment."""

    match: int | None = None
    round: int | None = None
    stage: str | None = None

    def is_in_match(self, moment: MomentView) -> bool:
        return self.match in (None, moment.match)

    def is_at(self, moment: MomentView) -> bool:
        in_round = self.round in (None, moment.round) and self.stage in (None, moment.stage)
        return in_round and self.is_in_match(moment)
