"""Who is in which team, and what each team has scored."""

from collections import Counter

from parlour.errors import RuleError
from parlour.games.game import Context
from parlour.games.letters_numbers.model.events import TeamsJoined
from parlour.games.letters_numbers.model.reveal import Result
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.table import PlayerId

NAMES = ("Foxes", "Owls", "Bees", "Newts", "Hares", "Pandas", "Tigers", "Seals", "Geckos", "Wolves")


def team_of(state: State, player: PlayerId) -> int | None:
    """Teams count from 0. A player keeps theirs after leaving."""
    return state.teams.get(player) if state.options.teams else None


def deal(state: State, context: Context) -> TeamsJoined:
    """Even teams, by chance, with the juniors and the computers shared out among them."""
    _require_teams(state)
    players = context.random.sample(state.seats, len(state.seats))
    players.sort(key=lambda p: (context.table.recall(p).computer is None, p in state.juniors))
    return TeamsJoined({player: at % state.options.teams for at, player in enumerate(players)})


def move(state: State, player: PlayerId, team: int) -> TeamsJoined:
    _require_teams(state)
    if team not in range(state.options.teams):
        raise RuleError("bad_team", f"Choose a team from 0 to {state.options.teams - 1}.")
    return TeamsJoined({player: team})


def place_newcomers(state: State) -> TeamsJoined | None:
    """Put each seated player who has no team into the smallest."""
    if not (teams := range(state.options.teams)):
        return None
    sizes = Counter(state.teams.get(player) for player in state.seats)
    # Once play has begun, a team that never had a player is too far behind to be joined.
    begun = [team for team in teams if team in state.teams.values()] if state.rounds else teams
    joined = {}
    for player in state.seats:
        if state.teams.get(player) not in teams:
            joined[player] = smallest = min(begun, key=sizes.__getitem__)
            sizes[smallest] += 1
    return TeamsJoined(joined) if joined else None


def best_result(round_: Round, team: int) -> Result | None:
    """The answer that counts for a team. None before the reveal, or if it had nobody playing."""
    results = round_.reveal.results if round_.reveal else ()
    return next((result for result in results if result.team == team), None)


def score(state: State, team: int) -> int:
    return sum(best.points for played in state.rounds if (best := best_result(played, team)))


def _require_teams(state: State) -> None:
    if not state.options.teams:
        raise RuleError("no_teams", "This game is not in teams.")
