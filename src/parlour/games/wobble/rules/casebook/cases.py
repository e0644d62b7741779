"""The crimes on file. A table takes them in order, and after the last begins again."""

from parlour.games.crossword.model.card_ids import CardId
from parlour.games.wobble.model.casebook import Case

_ON_FILE: tuple[tuple[CardId, str, str], ...] = (
    ("wordsmith", "The Last Page", "Every whodunnit in the Grand Library has lost its ending."),
    ("senator_golden", "The Mayor’s Chain", "The chain of office is now made of chocolate."),
    ("mad_bomber", "The Custard Works", "One bang, and the docks are knee-deep in pudding."),
    ("doctor_dee", "The Sleeping Choir", "Forty singers dozed off in the middle of a note."),
    (
        "spider_queen",
        "The Stopped Clock",
        "The town clock is bound in silk, and it is teatime for ever.",
    ),
    (
        "wordsmith",
        "The Muddled Signposts",
        "Every street name is an anagram. The post is in tears.",
    ),
    (
        "senator_golden",
        "The Bridge Sold Twice",
        "Two buyers hold the deeds, and a third is on the train.",
    ),
    (
        "mad_bomber",
        "The Flying Bandstand",
        "It went up on Greenlawn and came down in the marsh, still playing.",
    ),
    ("doctor_dee", "The Purple Reservoir", "One sip, and you can say nothing but the truth."),
    (
        "spider_queen",
        "The Empty Museum",
        "The doors stayed locked. The dinosaur left by the skylight.",
    ),
    (
        "wordsmith",
        "The Forged Forecast",
        "The paper promised sun, so the whole town left its washing out.",
    ),
    ("senator_golden", "The Cats’ Election", "Nine hundred cats have voted, and all the same way."),
    ("mad_bomber", "The Two Hills", "On Tuesday there were three."),
    (
        "doctor_dee",
        "The Runaway Marrow",
        "The prize vegetable has doubled overnight, and is on the move.",
    ),
    (
        "spider_queen",
        "The Tangled Telephones",
        "Every call in town goes through the marsh, and she is listening.",
    ),
    (
        "wordsmith",
        "The Missing Vowels",
        "The printer’s trays are bare, and the news is hard to rd.",
    ),
    (
        "senator_golden",
        "The Tax on Puddles",
        "It raised a fortune, and the fortune is in a fast car.",
    ),
    (
        "mad_bomber",
        "The Early Fireworks",
        "A year’s rockets went off at noon, and spelt out a raspberry.",
    ),
    ("doctor_dee", "The Vanishing Constable", "A helmet is walking its beat with nobody under it."),
    ("spider_queen", "The Key to the City", "She has had it copied, and it fits every door."),
)


def case_numbered(number: int) -> Case:
    villain, title, crime = _ON_FILE[(number - 1) % len(_ON_FILE)]
    return Case(number=number, title=title, villain=villain, crime=crime)
