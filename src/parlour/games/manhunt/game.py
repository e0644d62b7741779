"""Manhunt, put together as a `Game`."""

from parlour.games.crossword.equipment import TODAYS_EQUIPMENT
from parlour.games.crossword.model.commands import GuessDraft, SumPreview
from parlour.games.game import Game, Types
from parlour.games.manhunt.model.commands import ManhuntCommand
from parlour.games.manhunt.model.events import Equipped, ManhuntEvent
from parlour.games.manhunt.model.evolve import evolve
from parlour.games.manhunt.model.state import State
from parlour.games.manhunt.rules.advance import advance, wake_at
from parlour.games.manhunt.rules.decide import carry_over, create, decide, read_draft
from parlour.games.manhunt.rules.feats import feats
from parlour.games.manhunt.rules.house import QUARRY, warm
from parlour.games.manhunt.rules.placings import placings
from parlour.games.manhunt.rules.squads import guardians, reseat
from parlour.games.manhunt.views.build import private_view, public_view
from parlour.games.manhunt.views.shapes import RaceView, SquadsOwnView
from parlour.millis import SECOND

MANHUNT = Game(
    kind="manhunt",
    code_length=4,
    types=Types(
        command=ManhuntCommand,
        event=ManhuntEvent,
        draft=GuessDraft,
        preview=SumPreview,
        public_view=RaceView,
        private_view=SquadsOwnView,
    ),
    initial=State(),
    equipment=(Equipped(equipment=TODAYS_EQUIPMENT, board=13),),
    create=create,
    carry_over=carry_over,
    decide=decide,
    advance=advance,
    reseat=reseat,
    evolve=evolve,
    moment=State.moment,
    wake_at=wake_at,
    public_view=public_view,
    private_view=private_view,
    placings=placings,
    feats=feats,
    draft=read_draft,
    guardians=guardians,
    side=lambda state, player: state.roster.get(player),
    demonstration=43 * SECOND,
    pack_uses=(QUARRY,),
    warm=warm,
)
