"""Build the table's view, and each player's."""

from parlour.games.letters_numbers.model.state import Round, State
from parlour.games.letters_numbers.puzzles import letters, numbers
from parlour.games.letters_numbers.rules import picking
from parlour.games.letters_numbers.rules.placings import tied_leaders
from parlour.games.letters_numbers.views.shapes import (
    Contestant,
    PrivateView,
    PublicView,
    RoundView,
    Sequel,
    Standing,
)
from parlour.games.table import Member, PlayerId, PlayerView, Table


def public_view(state: State, table: Table) -> PublicView:
    members = filter(None, map(table.find, state.seats))
    tie_breaks = (played.kind for played in state.rounds[len(state.plan) :])
    reveal = state.round.reveal if state.round else None
    named = [result.player for result in reveal.results] if reveal else state.ranks
    return PublicView(
        players=tuple(_contestant(state, member) for member in members),
        departed=tuple(PlayerView.of(table.recall(p)) for p in named if not table.find(p)),
        options=state.options,
        plan=(*state.plan, *tie_breaks) or state.options.plan,
        round=_round_view(state, state.round, table) if state.round else None,
        standings=tuple(
            _standing(state, player) for player in sorted(state.ranks, key=state.ranks.__getitem__)
        ),
    )


def private_view(state: State, table: Table, player: PlayerId) -> PrivateView:
    member = table.find(player)
    sent = state.round.answers.get(player) if state.round else None
    if member is None or sent is None:
        return PrivateView(None)
    # Anyone can take a dropped seat by typing its name, a rival included.
    inherited = member.reclaimed_at is not None and sent.at <= member.reclaimed_at
    return PrivateView(None if inherited else sent.text)


def _contestant(state: State, member: Member) -> Contestant:
    round_ = state.round
    sent = round_.answers.get(member.id) if round_ else None
    return Contestant.of(
        member,
        score=state.score(member.id),
        playing=round_ is not None and member.id in round_.contestants,
        answered=sent is not None,
        buzzes=sent.count if round_ and sent and round_.kind == "conundrum" else 0,
        ready=round_ is not None and state.is_done(round_, member.id),
    )


def _round_view(state: State, round_: Round, table: Table) -> RoundView:
    reveal, deadline = round_.reveal, table.wall_time(round_.deadline)
    return RoundView(
        number=round_.number,
        kind=round_.kind,
        stage=round_.stage,
        tie_break=round_.number > len(state.plan),
        picker=round_.picker,
        choices=picking.choices(state, round_),
        slots=numbers.TILES if round_.kind == "numbers" else letters.TILES,
        letters=round_.letters,
        numbers=round_.numbers,
        target=round_.target or None,
        scramble=round_.scramble,
        deadline=deadline if round_.stage == "thinking" else None,
        pick_deadline=deadline if round_.stage == "picking" else None,
        results=reveal.results if reveal else None,
        maximum=reveal.maximum if reveal else None,
        words=reveal.words if reveal else (),
        runners_up=reveal.runners_up if reveal else (),
        solution=reveal.solution if reveal else None,
        sequel=_sequel(state, table) if reveal else None,
    )


def _sequel(state: State, table: Table) -> Sequel:
    if len(state.rounds) < len(state.plan):
        return "round"
    return "tie_break" if tied_leaders(state, table) else "end"


def _standing(state: State, player: PlayerId) -> Standing:
    score = state.score(player)
    maximum = sum(
        played.reveal.maximum
        for played in state.rounds
        if played.reveal and player in played.contestants
    )
    return Standing(
        player=player,
        rank=state.ranks[player],
        score=score,
        rounds=tuple(played.points(player) for played in state.rounds),
        maximum=maximum,
        share=round(100 * score / maximum) if maximum else 0,
    )
