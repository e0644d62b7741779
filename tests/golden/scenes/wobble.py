"""Tables of Wobble that between them hold every event, power and clue."""

from unittest.mock import AsyncMock, patch

from parlour import RuleError
from parlour.millis import MINUTE, SECOND
from parlour.words.lexicon import Lexicon
from tests.golden.playing import blind_guess, computers_move, play, play_out, right_guess, wait

_CASTS = {
    "doctor_dee": ("inspector_stillwater", "professor_vane"),
    "wordsmith": ("madame_sorrel", "doctor_quill"),
    "mad_bomber": ("scoop_malone", "constable_pike"),
    "senator_golden": ("captain_marlin", "doctor_quill"),
    "spider_queen": ("professor_vane", "scoop_malone"),
}


async def lay(node, mastermind):
    while mastermind.view["turn"] == "mastermind":
        kind, fields = computers_move(node, mastermind)
        if kind == "lay":
            await mastermind.draft(type="lay", tiles=fields["tiles"])
        await play(node, mastermind, kind, **fields)


async def every_power(node, stage):
    """A table for each mastermind, played until its cards' powers have been used."""
    for number, (villain, cards) in enumerate(_CASTS.items()):
        options = {"powers": True, "real_words": False, "guesses": 3, "target": 150}
        _, mo, *team = await node.table(
            "wobble", "Mo", "Ann", "Bo", board=(13, 15)[number % 2], **options
        )
        await play(node, mo, "seat", role="mastermind")
        await play(node, mo, "card", card=villain)
        await _hand_out(node, team, cards)
        await play(node, mo, "start")
        if villain == "spider_queen":
            await play(node, mo, "switch_racks")
        pool = mo.view["powers"]["pool"][number : number + 1]
        unused = {power["id"] for power in pool}
        unused |= {card["power"]["id"] for card in mo.view["powers"]["cards"]}
        while unused:
            for phone in (mo, *team):
                unused -= await _use_powers(node, phone, unused)
            await lay(node, mo)
            await team[0].draft(type="guess", sheet=blind_guess(node, mo)["sheet"], text="e.")
            await play(node, team[0], "guess", **blind_guess(node, mo))
        await lay(node, mo)
        await play(node, team[1], "guess", **right_guess(node, mo))
        if number % 2:
            stage.keep_replay(await play_out(node, [mo, *team]), mo)
        stage.keep_room(mo, *team)


async def _hand_out(node, team, cards):
    for phone in team:  # Out of each other's way first.
        deck = [card for card in phone.view["powers"]["cards"] if card["side"] == "detectives"]
        spare = next(c["id"] for c in deck if c["holder"] is None and c["id"] not in cards)
        await play(node, phone, "card", card=spare)
    for phone, card in zip(team, cards, strict=True):
        await play(node, phone, "card", card=card)


async def _use_powers(node, phone, wanted):
    powers, used = phone.view["powers"], set()
    held = [card["power"] for card in powers["cards"] if card["holder"] == phone.player]
    for power in held + powers["pool"]:
        if power["id"] in wanted and power["usable"]:
            rack = phone.view.get("racks", {"now": []})["now"]
            blackmail = [at for at, tile in enumerate(rack) if tile["evidence"] == "blackmail"]
            slots = {"blackmail": blackmail[:1], "swap": [0, 1]}.get(power["needs"], [0, 2])
            choice = {"sheet": max(power["sheets"], default=None), "position": 1, "letter": "e"}
            try:
                await play(node, phone, "power", power=power["id"], slots=slots, **choice)
                used.add(power["id"])
            except RuleError:
                continue
    return used


async def comings_and_goings(node, stage):
    """Seats, the chair and the host's role change hands, in a game that is won and dealt again."""
    code, mo, ann, bo = await node.table("wobble", "Mo", "Ann", "Bo", real_words=False, target=90)
    await play(node, mo, "seat", role="mastermind")
    await play(node, bo, "seat", role="watcher")
    await play(node, mo, "options", options={"words": 2, "vocabulary": "well-read", "board": 15})
    await play(node, mo, "start")
    await lay(node, mo)
    cy = await node.join(code, "Cy <b>")
    for command in "lock", "hide_code", "pause":
        await play(node, mo, command)
    await node.clock.run_for(5 * SECOND)
    await play(node, mo, "pause", paused=False)
    await play(node, mo, "lock", locked=False)
    await _lay_ahead(node, mo, ann)

    await node.clock.run_for(3 * MINUTE)
    await play(node, ann, "seat", role="house")
    await play(node, mo, "seat", role="mastermind")
    await play(node, mo, "seat", role="house")
    await wait(node, ann, lambda view: view["turn"] == "detectives")
    await play(node, mo, "seat", role="mastermind")

    mo.drop()
    await node.clock.run_for(11 * SECOND)
    for allowed in False, True:
        mo = await node.join(code, "mo")
        await play(node, cy, "allow", player="p1")
        await play(node, ann, "allow", player="p1", allowed=allowed)
    await play(node, mo, "remove", player=bo.player)
    await play(node, cy, "leave")
    ann.drop()
    await node.clock.run_for(11 * SECOND)
    ann = await node.join(code, token=ann.token)
    stage.keep_replay(await play_out(node, [mo, ann]), mo)

    await play(node, mo, "again")
    await play(node, mo, "start")
    for _ in range(2):
        await play(node, mo, "pass")
    stage.keep_replay(mo.view, mo)
    await play(node, mo, "again")
    await play(node, mo, "start")
    await lay(node, mo)
    await _stage_a_word(node, mo)
    await play(node, ann, "guess", "sent twice", **(blind := blind_guess(node, ann)))
    stage.keep_room(mo, ann, about_to=[(1, "sent twice", {"type": "guess", **blind})])


async def _lay_ahead(node, mo, ann):
    """One word laid ahead goes down. The next does not, as if an upgrade had dropped it."""
    await _stage_a_word(node, mo)
    await play(node, ann, "pass")
    await lay(node, mo)
    await _stage_a_word(node, mo)
    thin = Lexicon("Thin", [["WORD"], [], [], []])
    with patch.object(node.services.lexicons, "load", AsyncMock(return_value=thin)):
        await play(node, ann, "pass")
    assert mo.view["staged_refusal"]


async def _stage_a_word(node, mo):
    kind, fields = computers_move(node, mo, ahead=True)
    await play(node, mo, kind, tiles=fields["tiles"], ahead=True)


async def against_the_house(node, stage):
    """A getaway from a team with a computer in it, a game under way, and two lobbies."""
    options = {"target": 20, "skill": "fiendish", "words": "per-guess", "vocabulary": "every-word"}
    _, ann = await node.table("wobble", "Ann", **options)
    await play(node, ann, "add_computer", strength="casual")
    await play(node, ann, "start")
    while (await wait(node, ann, lambda view: view["turn"] != "mastermind"))["turn"]:
        await play(node, ann, "pass")
    stage.keep_replay(ann.view, ann)
    stage.keep_room(ann)

    _, ann, bo = await node.table("wobble", "Ann", "Bo", skill="crafty", guesses=3, words=4)
    await play(node, ann, "start")
    await wait(node, ann, lambda view: view["turn"] == "detectives")
    guess = {"type": "guess", **right_guess(node, bo)}
    stage.keep_room(ann, bo, about_to=[(1, "new", guess)])

    _, *phones = await node.table("wobble", *"ABCDEF", powers=True, guesses=1)
    await play(node, phones[2], "seat", role="mastermind")
    stage.keep_room(*phones)

    code, ann = await node.table("wobble", "Ann")
    await play(node, ann, "options", options=ann.view["lobby"]["presets"][1]["options"])
    stage.keep_room(ann, await node.join(code, "Bo"), await node.join(code, "Cy"))
