"""Moves for the people in a corpus, who may peek: at the words, and at the computer's choice."""

from random import Random
from string import ascii_uppercase

from msgspec import to_builtins
from msgspec.structs import replace

from parlour import best_words, solve_numbers
from parlour.millis import SECOND
from parlour.words.lexicon import standard_lexicon
from tests.support import manhunt

_PAUSE = 130


async def play(node, phone, kind, /, command_id=None, **fields):
    """Send a command a moment after the last, so that each has a time of its own in a replay."""
    await node.clock.run_for(_PAUSE)
    return await phone.do(kind, command_id, **fields)


async def wait(node, phone, condition):
    for _ in range(600):
        if condition(phone.view):
            return phone.view
        await node.clock.run_for(SECOND)
    raise AssertionError(f"The game is stuck at {phone.view['moment']}")


def secret_state(node, phone):
    return node.room(phone.view["code"]).state.match.state


def right_guess(node, phone):
    """The cheapest open word."""
    sheets = secret_state(node, phone).crossword.open_sheets
    sheet = min(sheets, key=lambda sheet: sheet.points)
    return {"sheet": sheet.id, "word": sheet.word}


def blind_guess(node, phone):
    """A guess at the newest sheet in which nothing lands, for a table that allows any letters."""
    sheet = secret_state(node, phone).crossword.open_sheets[-1]
    tried = sheet.word + "".join(guess.word for guess in sheet.guesses)
    letter = next(letter for letter in reversed(ascii_uppercase) if letter not in tried)
    return {"sheet": sheet.id, "word": letter * len(sheet.word)}


def computers_move(node, phone, *, ahead=False):
    """The command that the computer would send from this seat; `ahead`, with the next rack."""
    room = node.room(phone.view["code"])
    game, state, table = room.state.match.game, room.state.match.state, room.state.table
    if ahead:
        state = replace(state, racks=state.racks.switched())
    views = game.public_view(state, table), game.private_view(state, table, phone.player)
    lexicon = standard_lexicon(room.state.dictionary.edition)
    command = to_builtins(game.computers.think(phone.player, *views, lexicon, Random(0)))
    return command.pop("type"), command


def best_answer(round_):
    """The command that scores most in a round of Letters & Numbers, and its text."""
    if round_["kind"] == "numbers":
        return "answer", solve_numbers(round_["numbers"], round_["target"]).expression
    if round_["kind"] == "letters":
        return "answer", best_words(round_["letters"])[0]
    return "buzz", best_words(round_["scramble"])[0]


async def pick_tiles(node, phones):
    """Play on until the clock is running."""
    while (round_ := phones[0].view["round"])["stage"] == "picking":
        picker = next((phone for phone in phones if phone.player == round_["picker"]), None)
        if picker is None:
            await node.clock.run_for(SECOND)
        else:
            drawn = len(round_["letters"]) + len(round_["numbers"])
            await node.clock.run_for(_PAUSE)
            if phones[0].view["round"] == round_:  # Or the table has tired of waiting, and drawn.
                await picker.do("pick", kind=round_["choices"][drawn % len(round_["choices"])])
    return round_


async def play_out(node, phones):
    """Take a room from wherever it is to the end of a game, and return the host's last view."""
    host = next(phone for phone in phones if phone.player == phones[0].view["host"])
    if host.view["paused_at"] is not None:
        await play(node, host, "pause", paused=False)
    if host.view["phase"] == "lobby":
        await play(node, host, "start")
    for _ in range(500):
        if host.view["phase"] == "over":
            return host.view
        if host.view["game"].startswith("letters-numbers"):
            await _play_a_stage(node, host, phones)
        elif host.view["game"] == "manhunt":
            await _hunt(node, phones)
        else:
            await _play_a_turn(node, host, phones)
    raise AssertionError(f"The game is stuck at {host.view['moment']}")


async def _play_a_stage(node, host, phones):
    round_ = await pick_tiles(node, phones)
    if round_["stage"] == "thinking":
        playing = {player["id"] for player in host.view["players"] if player["playing"]}
        kind, text = best_answer(round_)
        await play(node, next(p for p in phones if p.player in playing), kind, text=text)
        for phone in phones:
            if phone.player in playing and host.view["round"]["stage"] == "thinking":
                await play(node, phone, "ready")
        await wait(node, host, lambda view: view["round"]["stage"] == "reveal")
    await play(node, host, "ready")


async def _hunt(node, phones):
    if phone := next((phone for phone in phones if phone.view.get("guesses_left")), None):
        await play(
            node, phone, "guess", **manhunt.right_guess(secret_state(node, phone), phone.player)
        )
    else:
        await node.clock.run_for(SECOND)


async def _play_a_turn(node, host, phones):
    view = host.view
    mastermind = next((phone for phone in phones if "racks" in phone.view), None)
    if view["turn"] == "mastermind" and mastermind:
        kind, fields = computers_move(node, mastermind)
        await play(node, mastermind, kind, **fields)
    elif view["turn"] == "mastermind":
        await node.clock.run_for(SECOND)
    elif view.get("can_accuse"):
        await play(node, host, "accuse", **to_builtins(secret_state(node, host).mystery.solution))
    else:
        team = [p["id"] for p in view["players"] if p.get("role") != "mastermind"]
        if (go := view.get("go")) and go["player"]:
            team = [go["player"]]
        detective = next(phone for phone in phones if phone.player in team)
        await play(node, detective, "guess", **right_guess(node, detective))
