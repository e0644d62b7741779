"""A short match of each game, played on sockets. Scripts yield each scene's selector."""

from random import Random

from tests.support.pages.letters_numbers import best_sum, pick_all, unscrambled, words_in
from tests.support.pages.manhunt import think
from tests.support.playing import some_guess


def begin(host):
    yield ".join-panel"
    host.do("demonstrate")
    yield ".reel-picture"
    host.do("start")


def wobble(host, *others):
    host.do("options", options={"casebook": False, "target": 20, "guesses": 2})
    yield from begin(host)
    view = host.until(lambda view: view["turn"] == "detectives")
    host.do("guess", **some_guess(view))
    yield ".w-screen .w-board"
    while host.until(lambda view: view["turn"] != "mastermind")["phase"] == "playing":
        host.do("pass")
    yield ".w-verdict"


def manhunt(host, *others):
    host.do("options", options={"squads": 2, "guesses": 2, "rounds": 4})
    yield from begin(host)
    random = Random(0)
    host.do("guess", **think(host.sync(), random))
    yield ".m-race"
    while host.sync()["phase"] == "playing":
        player = next(each for each in (host, *others) if each.sync()["guesses_left"])
        player.do("guess", **think(player.view, random))
    yield ".m-verdict"


def letters_numbers(host, *others):
    players = (host, *others)

    def pick(kind):
        picker = host.view["round"]["picker"]
        next(each for each in players if each.player == picker).do("pick", kind=kind)

    host.do("options", options={"letters_rounds": 1, "numbers_rounds": 1, "seconds": 60})
    yield from begin(host)
    for number, solve in (1, lambda round_: words_in(round_)[0]), (2, best_sum):
        host.do("answer", text=solve(pick_all(host, number, pick)))
        yield ".ln-floor"
        for player in players:
            player.do("ready")
        yield ".ln-show"
        host.do("ready")
    yield ".ln-floor"
    host.do("buzz", text=unscrambled(host.sync()["round"]))
    host.do("ready")
    yield ".ln-finale-side"


SCRIPTS = {"wobble": wobble, "manhunt": manhunt, "letters-numbers": letters_numbers}
