"""The finale's awards, drawn from what the games saw."""

from collections import Counter
from collections.abc import Sequence

from parlour.games.placing import Feat
from parlour.games.table import Member
from parlour.rooms.model.night.record import Night
from parlour.rooms.model.night.shapes import Award
from parlour.rooms.model.night.standings import people, standings

_MOST_EACH = 2


def awards(night: Night, members: Sequence[Member]) -> tuple[Award, ...]:
    """The night's best of each title, and then a mention for everyone else in the standings.

    Of equal feats, the title goes to whoever has won least. It is dropped if they have plenty.
    """
    known = people(night, members)
    feats = [(known[feat.player], feat) for feat in night.feats if feat.player in known]
    by_title: dict[str, list[tuple[Member, Feat]]] = {}
    for person, feat in feats:
        by_title.setdefault(feat.title, []).append((person, feat))

    given: list[Award] = []
    held: Counter[str] = Counter()
    for title, rivals in by_title.items():
        person, feat = max(rivals, key=lambda each: (each[1].merit, -held[each[0].id]))
        if held[person.id] < _MOST_EACH:
            held[person.id] += 1
            given.append(_award(person, title, feat.text))

    for row in standings(night, members):
        if not held[row.player]:
            person = Member(id=row.player, name=row.name, colour=row.colour)
            own = [feat for doer, feat in feats if doer.id == row.player]
            best = max(
                (f for f in own if f.title == own[0].title), key=lambda f: f.merit, default=None
            )
            games = "a game" if row.played == 1 else f"{row.played} games"
            given.append(_award(person, None, best.text if best else f"played {games}"))
    return tuple(given)


def _award(person: Member, title: str | None, text: str) -> Award:
    return Award(player=person.id, name=person.name, colour=person.colour, title=title, text=text)
