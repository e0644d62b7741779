"""The shortest ways to put something in a record, and to read it back."""

from datetime import timedelta

from parlour.games.calendar import day_at, end_of
from parlour.millis import SECOND
from tests.support.dailies import DABBLE, plant
from tests.support.playing import ONE_ROUND, win_a_round

ANN, BO = "the-device-of-ann", "the-device-of-bo"


async def table_of_two(node, name="Ann"):
    """Letters & Numbers of one round: its code, and the phones of Ann and of Bo, who is host."""
    code = await node.create("letters-numbers", **ONE_ROUND)
    bo = await node.join(code, "Bo", device=BO)
    return code, await node.join(code, name, device=ANN), bo


async def win(node, winner, host):
    """Play a match to its end, a second later than the last. Returns the ending."""
    await node.clock.run_for(SECOND)
    if host.view["phase"] == "over":
        await host.do("again")
    await win_a_round(host, winner)
    return await host.do("ready")


async def begin_dabble(node, name, device):
    await node.clock.run_for(SECOND)
    return await node.post("api/dailies/dabble", name=name, device=device)


async def finish_dabble(node, go):
    phone = await node.join(go["code"], token=go["token"])
    await phone.draft(type="guess", sheet=1, text="PL")
    for sheet, new in enumerate(DABBLE.laid.words, 1):
        await phone.do("guess", sheet=sheet, word=new.word)
    return phone


async def dabble(node, name, device):
    """Win today's Dabble. Returns the phone."""
    return await finish_dabble(node, await begin_dabble(node, name, device))


async def miss_a_conundrum(node, device):
    await node.clock.run_for(SECOND)
    drill = await node.post("api/drills/conundrum", device=device)
    phone = await node.join(drill["code"], token=drill["token"])
    await phone.do("ready")
    return phone


def next_day(node):
    today = day_at(node.clock.time)
    node.clock.time = end_of(today)
    plant(node.database, today + timedelta(days=1))


async def send(node, method, path, device, /, **body):
    headers = {"Authorization": f"Bearer {device}"}
    return await node.http.request(method, path, headers=headers, json=body or None)


async def entries(node, device):
    return (await node.get("api/record", device))["entries"]


async def summary(node, device):
    return (await node.get("api/record", device))["summary"]


async def board(node):
    placings = (await node.get("api/dailies/dabble/leaderboard"))["placings"]
    return [each["name"] for each in placings]
