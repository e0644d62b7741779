import type { PlayerView } from "../../net/protocol.ts";
import { Avatar } from "../../ui/art/avatar.tsx";
import { count } from "../../ui/wording.ts";
import { useCatalogue } from "../catalogue.ts";
import { members, type TableSeat, type TableView } from "../game.ts";
import "./votes.css";

const MOST_FACES = 3;

export function votersFor(view: TableView, game: string): PlayerView[] {
  const votes = view.votes.filter((vote) => vote.game === game);
  return votes.flatMap(({ player }) => members(view).find(({ id }) => id === player) ?? []);
}

export function ownVote(seat: TableSeat): string | undefined {
  return seat.view.value.votes.find(({ player }) => player === seat.me)?.game;
}

/** The last few faces, overlapping. */
export function Faces({ people }: { people: readonly Pick<PlayerView, "name" | "colour">[] }) {
  return (
    <span class="faces">
      {people.slice(-MOST_FACES).map((each) => <Avatar key={each.name} player={each} />)}
    </span>
  );
}

/** Each game that has a vote, the favourite first. Sized by its font, and absent from a replay. */
export function Votes({ seat }: { seat: TableSeat }) {
  const tally = useCatalogue().tableGames
    .map(({ game, poster }) => ({ poster, voters: votersFor(seat.view.value, game) }))
    .filter(({ voters }) => voters.length > 0)
    .sort((a, b) => b.voters.length - a.voters.length);
  if (!seat.live || !tally.length) return null;
  return (
    <ul class="votes" aria-label="Votes">
      {tally.map(({ poster, voters }) => (
        <li key={poster.title}>
          <Faces people={voters} />
          <span>
            {count(voters.length, "vote")} for <strong>{poster.title}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
