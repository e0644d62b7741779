"""Equipment that is unlike any release's in every respect."""

from string import ascii_uppercase

from parlour.games.crossword.equipment import Equipment
from parlour.games.crossword.tiles import Supply, TileSet
from parlour.games.wobble.model.equipment import CardFigures, Figures
from parlour.games.wobble.model.first_release import FIRST_FIGURES

# A is worth 1, B 2, C 3, D 1, and so on. There is no Q, and just one each of C and T.
ODD_POINTS = {letter: at % 3 + 1 for at, letter in enumerate(ascii_uppercase)} | {"?": 0}
ODD_EQUIPMENT = Equipment(
    tile_set=TileSet(
        points=ODD_POINTS,
        supply=Supply(
            plain="?AAAAAABBDDDEEEEEEEEFGGHHIIIIIJKLLLMMNNNNOOOOOPPRRRRSSSSUUVWXY",
            bomb="CZZZ",
            blackmail="AEIS",
            poison="AEOT",
            money="DELNRS",
        ),
        rack_size=9,
    ),
    town=("WWW", "W*D", "DDD"),
    crack_multiplier=3,
)
ODD_FIGURES = Figures(
    costs={power: cost + 1 for power, cost in FIRST_FIGURES.costs.items()},
    cards={
        card: CardFigures("D", 5, {name: n + 2 for name, n in figures.amounts.items()})
        for card, figures in FIRST_FIGURES.cards.items()
    },
    stalling_passes=3,
)
