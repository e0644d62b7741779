"""The contests that are simulated to measure Wobble's balance."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from parlour.cli.simulation.report import percentage, with_progress
from parlour.cli.simulation.workers import play_games
from parlour.games.wobble.model.casebook import Experience
from parlour.games.wobble.model.options import Options, Skill
from parlour.games.wobble.players.team import Strength
from parlour.games.wobble.rules.presets import even_match
from parlour.games.wobble.simulator.games import Setup
from parlour.games.wobble.simulator.summary import Summary, summarise

SIZES = (1, 2, 3, 4)
SKILLS: tuple[Skill, ...] = ("rookie", "crafty", "fiendish")
TEAMS: tuple[Strength, ...] = get_args(Strength)
EXPERIENCES: tuple[Experience, ...] = get_args(Experience)
CASEBOOK, EVEN, HOUSE = "Casebook", "Even match", "House rules"


class Row(NamedTuple):
    preset: str
    team: Strength
    detectives: int
    powers: bool = False
    skill: Skill | None = None
    experience: Experience = "beginners"
    spider_queen: bool = False

    @property
    def setup(self) -> Setup:
        base = even_match(self.detectives, powers=self.powers) if self.preset == EVEN else Options()
        options = replace(base, powers=self.powers, skill=self.skill or base.skill)
        return Setup(
            options=replace(options, casebook=self.preset == CASEBOOK),
            detectives=self.detectives,
            team=self.team,
            experience=self.experience,
            spider_queen=self.spider_queen,
        )

    @property
    def label(self) -> str:
        extras = f", {self.skill} house" * bool(self.skill) + ", powers" * self.powers
        extras += f", as {self.experience}" * (self.preset == CASEBOOK)
        return f"{self.preset}, {self.detectives} {self.team}{extras}"

    def share_of(self, games: int) -> int:
        """The Spider Queen gets as many games as each of the house's four cards."""
        return games // (4 if self.spider_queen else 2 if self.preset == CASEBOOK else 1)


CONTESTS: tuple[tuple[str, Strength], ...] = ((EVEN, "sharp"), (HOUSE, "casual"))
"""The close ones, on which powers are judged."""
FIXED_ROWS = [
    *(Row(*each, size, powers) for each in CONTESTS for powers in (False, True) for size in SIZES),
    *(Row(HOUSE, "casual", 2, skill=skill) for skill in SKILLS[1:]),
    *(Row(HOUSE, "sharp", size) for size in SIZES),
    Row(EVEN, "casual", 2),
]
CASEBOOK_ROWS = [
    Row(CASEBOOK, team, size, experience=experience)
    for team in TEAMS
    for size in (1, 4)
    for experience in EXPERIENCES
]
POWERED_CASEBOOK_ROWS = [Row(CASEBOOK, team, 4, powers=True) for team in ("casual", "sharp")]
_QUEEN_ROWS = [
    Row(*each, size, powers=True, spider_queen=True) for each in CONTESTS for size in SIZES
]
SEEDS = {
    **{row: seed for seed, row in enumerate(CASEBOOK_ROWS, 9401)},
    **{row: seed for seed, row in enumerate(POWERED_CASEBOOK_ROWS, 9501)},
    **{row: seed for seed, row in enumerate(FIXED_ROWS, 9001)},
    **{row: seed for seed, row in enumerate(_QUEEN_ROWS, 9601)},
    Row(EVEN, "sharp", 3): 9103,
    Row(EVEN, "sharp", 4): 9104,
}
"""A seed that has guided a choice is no longer a fair test: give that row a new one."""

Results = Mapping[Row, Summary]


def measure(games: int, workers: int, kept: Path | None) -> Results:
    """Play every row. With a file to keep them in, rows that are already there are not replayed."""
    saved: dict[str, Summary] = {}
    if kept and kept.exists():
        saved = msgspec.json.decode(kept.read_bytes(), type=dict[str, Summary])
    results = {}
    for row, seed in SEEDS.items():
        count = row.share_of(games)
        key = repr((row.setup, seed, count))
        if key not in saved:
            outcomes = play_games(row.setup, seed, count, workers)
            saved[key] = summarise(with_progress(outcomes, count, row.label))
            if kept:
                kept.write_bytes(msgspec.json.encode(saved))
        results[row] = saved[key]
        print(f"{row.label}: {percentage(saved[key])}", flush=True)
    return results
