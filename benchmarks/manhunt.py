"""How long and how close a Manhunt is: `python -m benchmarks.manhunt [OPTION=NUMBER…]`."""

import statistics
import sys
from typing import Any

from tests.support.manhunt import NAMES, READINGS, hunt, play_honestly

GAMES = 100


def row(strength: str, options: dict[str, Any]) -> str:
    """Three squads of one strength race; and one hunts alone, to see whether it would arrest."""
    rounds, guesses, margins, arrests = [], [], [], 0
    for seed in range(GAMES):
        race = play_honestly(hunt(*NAMES[:3], squads=3, seed=seed, **options), strength).view
        rounds.append(race.round)
        if race.to_beat:
            guesses.append(race.to_beat)
            second = race.result.places[1]
            rival = next(squad for squad in race.squads if squad.id == second.squad)
            dearest = race.crossword.crack_multiplier * max(
                (sheet.points for sheet in race.crossword.sheets if sheet.id not in rival.cracked),
                default=0,
            )
            margins.append(rival.status == "arrested" or second.score + dearest >= race.house)
        alone = hunt(seed=seed, **options)
        alone.remove(NAMES[1])
        arrests += play_honestly(alone, strength).view.to_beat is not None
    return (
        f"| {strength} | {arrests / GAMES:.0%} | {len(guesses) / GAMES:.0%} "
        f"| {statistics.median(rounds):g} ({min(rounds)}–{max(rounds)}) "
        f"| {statistics.median(guesses):g} | {statistics.mean(margins):.0%} |"
    )


if __name__ == "__main__":
    given = {name: int(value) for name, value in (each.split("=") for each in sys.argv[1:])}
    for each in READINGS:
        print(row(each, given))
