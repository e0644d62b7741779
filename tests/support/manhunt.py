"""Manhunts for tests: squads that peek at the words, and squads that guess honestly."""

from parlour.games.crossword.search.casual import casual_guess
from parlour.games.crossword.search.facts import all_facts, glance, plain_facts
from parlour.games.manhunt.game import MANHUNT
from parlour.words.lexicon import EVERYDAY, standard_lexicon
from tests.support.match import Match

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
READINGS = {
    "careless": (glance, plain_facts),
    "novice": (glance, plain_facts, plain_facts),
    "casual": (plain_facts,),
    "keen": (all_facts,),
}


def lobby(*names, seed=0, **options):
    return Match(MANHUNT, standard_lexicon(), *names, seed=seed, **options)


def hunt(*names, seed=0, **options):
    """A game just begun. Names go into the squads in turn: by default Ann's, then Bo's."""
    match = lobby(*(names or NAMES[:2]), seed=seed, **options)
    match.send(match.table.host, {"type": "start"})
    return match


def squad(match, player):
    return next(each for each in match.view.squads if each.id == match.state.roster[player])


def right_guess(state, player):
    sheet = state.squad_of(player).crossword.open_sheets[0]
    return {"sheet": sheet.id, "word": sheet.word}


def wrong_guess(state, player, skip=0):
    """A real word that proves no square of the oldest open sheet. `skip` gives another."""
    sheet = state.squad_of(player).crossword.open_sheets[0]
    tried = {guess.word for guess in sheet.guesses}
    words = (
        word
        for word in standard_lexicon().vocabulary(EVERYDAY, len(sheet.word))
        if word not in tried and not any(map(str.__eq__, word, sheet.word))
    )
    for _ in range(skip):
        next(words)
    return {"sheet": sheet.id, "word": next(words)}


def crack(match, player):
    match.send(player, {"type": "guess", **right_guess(match.state, player)})


def miss(match, player, times=1):
    for _ in range(times):
        match.send(player, {"type": "guess", **wrong_guess(match.state, player)})


def guess_honestly(match, player, strength="casual"):
    """Make a guess from nothing but what the player is shown."""
    reading = match.random.choice(READINGS[strength])
    match.send(
        player, casual_guess(match.private(player), match.lexicon, EVERYDAY, match.random, reading)
    )


def play_honestly(match, strength="casual", until=lambda match: False):
    """Anyone with a guess left may make the next, until the game is over or `until` holds."""
    while match.phase == "playing" and not until(match):
        able = [each for each in match.state.roster if match.private(each).guesses_left]
        guess_honestly(match, match.random.choice(able), strength)
    return match


def fullest_lobby(names, squads):
    """Sixteen people with names as long as these, and the longest chase."""
    crowd = [*names, *(f"{name[:-1]}{number}" for number in range(3) for name in names)]
    return lobby(*crowd, squads=squads, rounds=10, guesses=6, head_start=50)


def last_round(match):
    """Start, and play on so that every word is down, and some are cracked by each person."""
    match.send(match.table.host, {"type": "start"})
    while (number := match.view.round) < match.view.options.rounds:
        for order, each in enumerate(match.view.squads):
            members = match.state.members(each.id)
            player = members[number % len(members)]
            miss(match, player, order)
            if number > 2:
                crack(match, player)
            match.send(player, {"type": "pass"})
