"""The house's character card: the bonus that a play would bank, and when to use its power."""

from collections.abc import Sequence
from itertools import combinations, product

from msgspec.structs import replace

from parlour.games.crossword.board import LaidTile
from parlour.games.crossword.model.events import Laid, NewWord
from parlour.games.crossword.search.finder import Play, Run
from parlour.games.crossword.tiles import BLANK, Tile, word_points
from parlour.games.wobble.model.commands import UsePower
from parlour.games.wobble.players.house.keeping import keeping_worth
from parlour.games.wobble.rules.powers.deck import MASTERMIND_CARDS
from parlour.games.wobble.views.shapes import CardView, PowersView, RacksView, TableView

_POOR_PLAY = 5
"""The points below which fresh tiles are worth trying for."""
_BETTER_RACK = 0.35
"""The gain in what the tiles are worth to keep that justifies a charge."""


class HeldCard:
    """The mastermind's card, on one turn with one pair of racks."""

    def __init__(
        self, view: CardView, powers: PowersView, public: TableView, racks: RacksView
    ) -> None:
        self._amounts = powers.mastermind_amounts
        self._charges = powers.charges.mastermind
        self._view = view
        self._card = MASTERMIND_CARDS[view.id]
        self._public = public
        self._now = [Tile(tile.letter, tile.evidence) for tile in racks.now]
        self._next = [Tile(tile.letter, tile.evidence) for tile in racks.next]
        self._readiest = sorted(
            range(len(self._now)), key=lambda slot: self._card.reluctance(self._now[slot])
        )

    def bonus(self, play: Play) -> int:
        """What a play would bank, for the card's trait and for a first visit to its lair."""
        runs, town = play.runs, self._public.board.districts
        tiles = tuple(tile for _, tile in self._tiles(play))
        laid = Laid(tiles=tiles, words=tuple(map(_new_word, runs)), at=0)
        bonus = self._card.bonus(laid, self._amounts)
        at_home = not self._view.district_claimed and any(
            town[row][col] == self._view.district for run in runs for row, col in run.squares
        )
        return bonus + self._view.district_bonus * at_home

    def power_before(self, play: Play | None) -> UsePower | None:
        """The use of the card's power that would help before this play, or a pass, is made."""
        power = self._view.power
        if not power.usable:
            return None
        used = {slot for slot, _ in self._tiles(play)} if play else set()
        spare = [slot for slot in self._readiest if slot not in used]
        takings = play.points + self.bonus(play) if play else 0
        match power.id:
            case "buy_a_headline":
                return UsePower(power.id) if self._wants_headline(play) else None
            case "demolition":
                return UsePower(power.id) if self._wants_demolition(takings) else None
            case "transmute":
                slots = self._to_transmute(spare, takings)
            case "poison_pen":
                slots = self._to_blank(spare)
            case _:
                slots = self._to_spin(spare)
        return UsePower(power.id, slots=slots) if slots else None

    def _tiles(self, play: Play) -> list[tuple[int, LaidTile]]:
        """The rack's slots that the rules would take for a play, and each tile as laid."""
        free, tiles = list(self._readiest), []
        for each in play.tiles:
            face = BLANK if each.blank else each.letter
            slot = next(slot for slot in free if self._now[slot].letter == face)
            free.remove(slot)
            tiles.append((slot, replace(each, evidence=self._now[slot].evidence)))
        return tiles

    def _wants_headline(self, play: Play | None) -> bool:
        """Reaching the target by a headline would forfeit the word, and the lead that it adds."""
        score = self._public.scores.mastermind + self._amounts["headline_bonus"]
        return play is None or score < self._public.options.target

    def _wants_demolition(self, takings: int) -> bool:
        """The last charges are kept for the getaway, or for when one crack would end the game."""
        public = self._public
        score = public.scores.mastermind + takings
        dearest = max((each.points or 0 for each in public.sheets if not each.cracked), default=0)
        return public.words_left == 1 and (
            self._charges >= 2 * self._view.power.cost
            or score >= public.options.target - _POOR_PLAY
            or public.scores.detectives + public.crack_multiplier * max(dearest, takings) >= score
        )

    def _to_transmute(self, spare: Sequence[int], takings: int) -> tuple[int, ...]:
        """The spare tiles that the rack is best rid of. Poison and blanks are never thrown back."""
        dross = [
            slot
            for slot in spare
            if self._now[slot].letter != BLANK and self._now[slot].evidence != self._card.spends
        ]

        def kept_without(thrown: Sequence[int]) -> float:
            return self._worth([self._now[slot] for slot in spare if slot not in thrown])

        count = min(self._amounts["transmuted_tiles"], self._public.bag, len(dross))
        thrown = max(combinations(dross, count), key=kept_without)
        helps = kept_without(thrown) - kept_without(()) >= _BETTER_RACK
        return thrown if helps or takings < _POOR_PLAY else ()

    def _to_blank(self, spare: Sequence[int]) -> tuple[int, ...]:
        """The cheapest spare blackmail tile, unless the rack has a blank already."""
        if any(tile.letter == BLANK for tile in self._now):
            return ()
        blackmail = [slot for slot in spare if self._now[slot].evidence == "blackmail"]
        return tuple(sorted(blackmail, key=lambda slot: self._worth([self._now[slot]]))[:1])

    def _to_spin(self, spare: Sequence[int]) -> tuple[int, ...]:
        """The exchange of a spare tile that leaves the two racks best balanced."""

        def gain(slots: tuple[int, int]) -> float:
            now, later = list(self._now), list(self._next)
            now[slots[0]], later[slots[1]] = later[slots[1]], now[slots[0]]
            worth = self._worth
            return worth(now) + worth(later) - worth(self._now) - worth(self._next)

        best = max(product(spare, range(len(self._next))), key=gain, default=None)
        return best if best and gain(best) >= _BETTER_RACK else ()

    def _worth(self, tiles: Sequence[Tile]) -> float:
        return keeping_worth("".join([tile.letter for tile in tiles]), self._public.letter_points)


def held_card(public: TableView, racks: RacksView) -> HeldCard | None:
    """The mastermind's card, or None in a game without powers."""
    if (powers := public.powers) is None:
        return None
    card = next(each for each in powers.cards if each.side == "mastermind")
    return HeldCard(card, powers, public, racks)


def _new_word(run: Run) -> NewWord:
    (row, col), (next_row, _) = run.squares[:2]
    return NewWord(
        word=run.text.upper(),
        row=row,
        col=col,
        direction="across" if next_row == row else "down",
        sum=run.sum,
        blanks=run.blanks,
        points=word_points(run.sum),
    )
