"""A one-round game of Letters & Numbers, for browser tests of what all games share."""


def open_room(server, **options):
    one_round = {"letters_rounds": 1, "numbers_rounds": 0, "conundrum": False, "seconds": 60}
    return server.create_room("letters-numbers", **one_round | options)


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
