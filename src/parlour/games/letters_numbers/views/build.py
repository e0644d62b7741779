"""Build the table's view, and each player's."""

from collections.abc import Iterable

from parlour.games.letters_numbers.model.options import FORMATS
from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.rules import teams
from parlour.games.letters_numbers.rules.calling_time import LAST_CALL_SECONDS, callable_from
from parlour.games.letters_numbers.rules.placings import final_order, tied_leaders
from parlour.games.letters_numbers.rules.scoring import juniors
from parlour.games.letters_numbers.rules.tiles import picking
from parlour.games.letters_numbers.views.recap import show_recap
from parlour.games.letters_numbers.views.shapes import (
    Contestant,
    FinalStanding,
    PrivateView,
    PublicView,
    RoundView,
    Sequel,
    Team,
)
from parlour.games.table import Member, PlayerId, PlayerView, Table
from parlour.millis import Millis


def public_view(state: State, table: Table) -> PublicView:
    members = filter(None, map(table.find, state.seats))
    tie_breaks = (played.kind for played in state.rounds[len(state.plan) :])
    reveal = state.round.reveal if state.round else None
    named = [result.player for result in reveal.results] if reveal else state.ranks
    rounds = show_recap(state)
    recapped = dict.fromkeys(answer.player for each in rounds for answer in each.answers)
    return PublicView(
        players=tuple(_show_contestant(state, member) for member in members),
        departed=_show_leavers(named, table),
        options=state.options,
        formats=FORMATS if state.phase == "lobby" else (),
        scoring=state.options.who_scores,
        teams=tuple(_show_team(state, team) for team in range(state.options.teams)),
        plan=(*state.plan, *tie_breaks) or state.options.plan,
        round=_show_round(state, state.round, table) if state.round else None,
        standings=tuple(_show_standing(state, player) for player in final_order(state)),
        recap=rounds,
        left_early=_show_leavers(
            (player for player in recapped if player not in state.ranks), table
        ),
    )


def private_view(state: State, table: Table, player: PlayerId) -> PrivateView:
    member = table.find(player)
    sent = state.round.answers.get(player) if state.round else None
    clue = juniors.clue(state.round, player) if state.round else None
    if member is None or sent is None:
        return PrivateView(None, clue)
    # Anyone can take a dropped seat by typing its name, a rival included.
    inherited = member.reclaimed_at is not None and sent.at <= member.reclaimed_at
    return PrivateView(None if inherited else sent.text, clue)


def _show_leavers(players: Iterable[PlayerId], table: Table) -> tuple[PlayerView, ...]:
    return tuple(PlayerView.of(table.recall(each)) for each in players if not table.find(each))


def _show_contestant(state: State, member: Member) -> Contestant:
    round_ = state.round
    sent = round_.answers.get(member.id) if round_ else None
    return Contestant.of(
        member,
        score=state.score(member.id),
        playing=round_ is not None and member.id in round_.contestants,
        answered=sent is not None,
        buzzes=sent.count if round_ and sent and round_.kind == "conundrum" else 0,
        ready=round_ is not None and state.is_done(round_, member.id),
        team=teams.team_of(state, member.id),
        junior=member.id in state.juniors,
    )


def _show_team(state: State, team: int) -> Team:
    bests = [teams.best_result(played, team) for played in state.rounds if played.reveal]
    ranks = (rank for player, rank in state.ranks.items() if state.teams[player] == team)
    return Team(
        id=team,
        name=teams.NAMES[team],
        score=teams.score(state, team),
        rounds=tuple(best.points if best else None for best in bests),
        rank=next(ranks, None),
    )


def _show_round(state: State, round_: Round, table: Table) -> RoundView:
    reveal, deadline = round_.reveal, _wall_time(round_.deadline, table)
    time_called = round_.stage == "thinking" and deadline is not None
    return RoundView(
        number=round_.number,
        kind=round_.kind,
        stage=round_.stage,
        tie_break=round_.number > len(state.plan),
        picker=picking.picker(state, round_, table),
        choices=picking.choices(state, round_),
        selections=picking.selections(state, round_),
        slots=picking.slots(round_),
        letters=round_.letters,
        numbers=round_.numbers,
        target=round_.target or None,
        scramble=round_.scramble,
        from_pack=bool(round_.pack_word),
        deadline=deadline if round_.stage == "thinking" else None,
        seconds=state.options.seconds or (LAST_CALL_SECONDS if time_called else 0),
        callable_from=_wall_time(callable_from(state, round_, table), table),
        pick_deadline=deadline if round_.stage == "picking" else None,
        results=reveal.results if reveal else None,
        maximum=reveal.maximum if reveal else None,
        words=reveal.words if reveal else (),
        runners_up=reveal.runners_up if reveal else (),
        pack_word=round_.pack_word or None if reveal else None,
        solution=reveal.solution if reveal else None,
        sequel=_sequel(state, table) if reveal else None,
    )


def _wall_time(moment: Millis | None, table: Table) -> Millis | None:
    return None if moment is None else table.wall_time(moment)


def _sequel(state: State, table: Table) -> Sequel:
    if len(state.rounds) < len(state.plan):
        return "round"
    return "tie_break" if tied_leaders(state, table) else "end"


def _show_standing(state: State, player: PlayerId) -> FinalStanding:
    score, maximum = state.score(player), state.maximum(player)
    return FinalStanding(
        player=player,
        rank=state.ranks[player],
        score=score,
        rounds=tuple(played.points(player) for played in state.rounds),
        maximum=maximum,
        share=round(100 * score / maximum) if maximum else 0,
        team=teams.team_of(state, player),
    )
