"""The shortest ways through a game, for tests that are about the room and not the rules."""

from parlour import best_words
from parlour.millis import SECOND
from parlour.words.lexicon import OBSCURE, standard_lexicon

ONE_ROUND = {"letters_rounds": 1, "numbers_rounds": 0, "conundrum": False}
PICKS = ["vowel"] * 4 + ["consonant"] * 5


async def start_clock(host):
    """Start Letters & Numbers and pick the first round's letters. Returns the view."""
    await host.do("start")
    for kind in PICKS:
        await host.do("pick", kind=kind)
    return host.view


async def finish_round(host, *others):
    for phone in (*others, host, host):
        await phone.do("ready")
    return host.view


def lone_detective(server, clients, **options):
    """A player on a real socket, in a game of Wobble in which it is their turn."""
    player = clients.join(server, server.create_room("wobble", **options), "Ann")
    player.do("start")
    player.until(lambda view: view["turn"] == "detectives")
    return player


def lose_a_match(server, clients):
    """Guess once on a real socket, and pass until the house escapes. Returns the last view."""
    player = lone_detective(server, clients, target=20)
    player.do("guess", **some_guess(player.view))
    while player.until(lambda view: view["turn"] != "mastermind")["phase"] == "playing":
        player.do("pass")
    return player.view


async def wait_for_house(clock, phone):
    while phone.view["turn"] == "mastermind":
        await clock.run_for(SECOND)
    return phone.view


def wrong_word(length, nth=0):
    """A word that is in the dictionary, and too obscure to be an answer."""
    return standard_lexicon().vocabulary(OBSCURE, length)[~nth]


def some_guess(view, nth=0):
    """The fields of a guess that will be accepted, and is not the answer."""
    sheet = next(sheet for sheet in view["sheets"] if not sheet["cracked"])
    return {"sheet": sheet["id"], "word": wrong_word(sheet["length"], nth)}


def guesses(view):
    return [guess["word"] for sheet in view["sheets"] for guess in sheet["guesses"]]


def connected(view):
    return [player["name"] for player in view["players"] if player["connected"]]


async def let_the_house_escape(clock, detective):
    """Start Wobble, and pass until it is over. Returns the view."""
    await detective.do("start")
    while (await wait_for_house(clock, detective))["phase"] == "playing":
        await detective.do("pass")
    return detective.view


async def win_a_round(host, winner, *others):
    """Start Letters & Numbers, and have only `winner` score. Stops at the reveal."""
    letters = (await start_clock(host))["round"]["letters"]
    await winner.do("answer", text=best_words(letters)[0])
    for phone in {host, winner, *others}:
        await phone.do("ready")
    return host.view
