/** Choosing what a table plays next: the host's choice takes everyone, and any other is a vote. */

import { LogIn, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { count } from "../../ui/wording.ts";
import { useAction } from "../action.ts";
import { useCatalogue } from "../catalogue.ts";
import { isHost, nameOf, type TableSeat } from "../game.ts";
import { EndQuestion } from "./end-question.tsx";
import { fit } from "./fit.ts";
import { GameCard } from "./game-card.tsx";
import { Faces, ownVote, votersFor } from "./votes.tsx";

interface ChooserProps {
  seat: TableSeat;
  /** Called if the host chooses to stay with the game in hand. Any other choice ends the screen. */
  onClose(): void;
}

export function Chooser({ seat, onClose }: ChooserProps) {
  if (isHost(seat)) return <HostsChoice seat={seat} onClose={onClose} />;
  if (seat.me !== null) return <Ballot seat={seat} />;
  return (
    <>
      <p class="soft">Join the game first, and you can vote for what comes next.</p>
      <LinkButton kind="primary" icon={LogIn} href={`join/${seat.view.value.code}`}>
        Join the game
      </LinkButton>
      <Cards seat={seat} />
    </>
  );
}

function HostsChoice({ seat, onClose }: ChooserProps) {
  const view = seat.view.value;
  const action = useAction(seat);
  const [next, setNext] = useState<string | null>(null);

  function choose(game: string) {
    if (game === view.game && view.phase !== "over") onClose();
    else if (view.phase === "playing") setNext(game);
    else action.send(game === view.game ? { type: "again" } : { type: "switch", game });
  }

  return (
    <>
      <p class="soft">Pick one, and everyone comes along.</p>
      <Cards seat={seat} onChoose={action.busy ? undefined : choose} />
      <Refusal problem={action.problem} />
      {next && view.phase === "playing" && (
        <EndQuestion
          seat={seat}
          next={next}
          onClose={() => setNext(null)}
        />
      )}
    </>
  );
}

function Ballot({ seat }: { seat: TableSeat }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const mine = ownVote(seat);
  const vote = (game: string | null) => action.send({ type: "vote", game });
  return (
    <>
      <p class="soft">
        Tap a game to vote for it. <bdi>{nameOf(view, view.host)}</bdi> decides.
      </p>
      <Cards seat={seat} chosen={mine ?? null} onChoose={vote} />
      <Refusal problem={action.problem} />
      {/* It holds its place, so that a vote moves nothing under the finger. */}
      <Button kind="quiet" icon={Undo2} disabled={!mine} onClick={() => vote(null)}>
        Withdraw my vote
      </Button>
    </>
  );
}

interface CardsProps {
  seat: TableSeat;
  /** A voter's game, or null for none yet. */
  chosen?: string | null;
  onChoose?(game: string): void;
}

const IN_HAND = { lobby: "Up next", playing: "Playing now", over: "Just played" };

function Cards({ seat, chosen, onChoose }: CardsProps) {
  const view = seat.view.value;
  return (
    <div class="game-cards">
      {useCatalogue().tableGames.map(({ game, poster }) => {
        const voters = votersFor(view, game);
        const { everyone, text } = fit(poster, view);
        return (
          <GameCard
            key={game}
            poster={poster}
            caveat={everyone ? undefined : text}
            chosen={chosen === undefined ? undefined : chosen === game}
            onChoose={onChoose && (() => onChoose(game))}
          >
            {game === view.game && <span>{IN_HAND[view.phase]}</span>}
            {voters.length > 0 && (
              <span class="game-card-votes">
                <Faces people={voters} />
                {chosen === game ? yourVote(voters.length - 1) : count(voters.length, "vote")}
              </span>
            )}
          </GameCard>
        );
      })}
    </div>
  );
}

function yourVote(others: number): string {
  return others ? `You + ${others}` : "Your vote";
}
