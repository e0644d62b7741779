import { LinkButton } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { useCatalogue } from "../catalogue.ts";
import { DailyLinks } from "../daily/links.tsx";
import { useNewRoom } from "../entering/new-room.ts";
import { WayBack } from "../entering/way-back.tsx";
import type { TableSeat } from "../game.ts";
import { Chooser } from "../next/chooser.tsx";
import { GameCard } from "../next/game-card.tsx";
import "./ways-to-play.css";

export interface WaysToPlayProps {
  /** The seat at a table, which changes its game as one. Null for somebody playing alone. */
  table: TableSeat | null;
  onClose(): void;
}

/** The last page of the ? sheet: everything else that there is to play. */
export function WaysToPlay({ table, onClose }: WaysToPlayProps) {
  return (
    <div class="ways stack">
      <WayBack />
      <h3 class="eyebrow">Together</h3>
      {table ? <Chooser seat={table} onClose={onClose} /> : <NewRooms />}
      <h3 class="eyebrow">On your own</h3>
      <div>
        <DailyLinks />
      </div>
      <p class="soft">Your place here is kept while you play something else.</p>
      <LinkButton kind="quiet" href="about">About and credits</LinkButton>
    </div>
  );
}

function NewRooms() {
  const { start, problem } = useNewRoom();
  return (
    <>
      <div class="game-cards">
        {useCatalogue().tableGames.map(({ game, poster }) => (
          <GameCard
            key={game}
            poster={poster}
            onChoose={() => start(game, "join")}
          >
            <span>Open a new room</span>
          </GameCard>
        ))}
      </div>
      <Refusal problem={problem} />
    </>
  );
}
