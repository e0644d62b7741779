"""A one-round game of Letters & Numbers, for browser tests of what all games share."""

from tests.support.playing import ONE_ROUND


def open_room(server, **options):
    return server.create_room("letters-numbers", **ONE_ROUND | {"seconds": 60} | options)


def pick_letters(picker):
    """Have a socket's player pick the round's letters, which starts the clock. Returns them."""
    for kind in ["vowel", "consonant", "consonant"] * 3:
        view = picker.do("pick", kind=kind)
    return view["round"]["letters"]


def finish(*players):
    """End the round in play and its reveal. `players` is every person, the host first."""
    for player in players:
        player.do("ready")
    return players[0].do("ready")
