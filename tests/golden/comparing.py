"""Whether today's release shows what an earlier one did. It may show more, and in other words."""

import re

_ADVICE = {"lobby", "limits"}
"""Today's presets and limits, which are no part of what happened."""


def assert_same(old, new, where):
    """`new` holds all that `old` does. The wording of a card may change, but not its figures."""
    if old == new and type(old) is type(new):
        return
    if isinstance(old, dict) and isinstance(new, dict):
        if new.get("departed") and "departed" not in old:
            new = _without_leavers(new)
        for name in old.keys() - _ADVICE:
            assert name in new, f"{where}.{name} is missing"
            assert_same(old[name], new[name], f"{where}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            assert_same(*pair, f"{where}[{at}]")
    elif re.search(r"\.powers\..*\.(text|trait)$", where):
        assert re.findall(r"\d+", new) == re.findall(r"\d+", old), where
    else:
        raise AssertionError(f"{where} was {old!r}, and is now {new!r}")


def assert_same_screens(old_changes, new_changes, where):
    """At every time at which the screens used to change, they show what they did then."""
    old, new = _screens(old_changes), _screens(new_changes)
    assert old.keys() <= new.keys(), where
    for at in old:
        assert_same(old[at], new[at], f"{where} at {at}")


def _without_leavers(view):
    """Format 1's release wrongly dropped the results of a player who left Letters & Numbers."""
    gone = {player["id"] for player in view["departed"]}

    def staying(rows):
        return rows and [row for row in rows if row["player"] not in gone]

    round_ = view["round"] and view["round"] | {"results": staying(view["round"]["results"])}
    return view | {"round": round_, "standings": staying(view["standings"])}


def _screens(changes):
    screens, public, private = {}, {}, {}
    for change in changes:
        public, private = public | change["public"], private | change["private"]
        screens[change["at"]] = {"public": public, "private": private}
    return screens
