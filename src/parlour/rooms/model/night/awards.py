"""The finale's awards, drawn from what the games saw."""

from collections import Counter
from collections.abc import Mapping

from parlour.games.placing import Feat
from parlour.games.table import PlayerId
from parlour.rooms.model.night.record import Night
from parlour.rooms.model.night.shapes import Award, NightStanding

_MOST_EACH = 2


def awards(night: Night, standings: Mapping[PlayerId, NightStanding]) -> tuple[Award, ...]:
    """The night's best of each title, and then a mention for everyone else in the standings.

    Of equal feats, the title goes to whoever has won least. It is dropped if they have plenty.
    """
    feats = [(person, feat) for person, feat in night.feats if person in standings]
    by_title: dict[str, list[tuple[PlayerId, Feat]]] = {}
    for person, feat in feats:
        by_title.setdefault(feat.title, []).append((person, feat))

    given: list[Award] = []
    held: Counter[PlayerId] = Counter()
    for title, rivals in by_title.items():
        person, feat = max(rivals, key=lambda each: (each[1].merit, -held[each[0]]))
        if held[person] < _MOST_EACH:
            held[person] += 1
            given.append(_award(standings[person], title, feat.text))

    for person, row in standings.items():
        if not held[person]:
            own = [feat for doer, feat in feats if doer == person]
            given.append(_award(row, None, _mention(own, row.played)))
    return tuple(given)


def _mention(feats: list[Feat], played: int) -> str:
    if not feats:
        return "played a game" if played == 1 else f"played {played} games"
    proudest = [feat for feat in feats if feat.title == feats[0].title]
    return max(proudest, key=lambda feat: feat.merit).text


def _award(row: NightStanding, title: str | None, text: str) -> Award:
    return Award(player=row.player, name=row.name, colour=row.colour, title=title, text=text)
