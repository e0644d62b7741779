import { Clapperboard } from "lucide";
import type { FinishedMatch, NightPage, Placing } from "../../net/protocol.ts";
import { useCatalogue } from "../../room/catalogue.ts";
import { PlayerName } from "../../ui/art/avatar.tsx";
import { LinkButton } from "../../ui/controls/button.tsx";
import "./matches.css";

/** Each of a night's matches, with its placings and the way to its replay. */
export function Matches({ night }: { night: NightPage }) {
  return (
    <section class="stack">
      <h2>The games</h2>
      <ol class="night-matches" aria-label="Games">
        {night.matches.map((match, index) => (
          <Match
            key={match.number}
            match={match}
            nth={index + 1}
            deleted={night.deleted_replays.includes(match.replay)}
          />
        ))}
      </ol>
    </section>
  );
}

function Match({ match, nth, deleted }: { match: FinishedMatch; nth: number; deleted: boolean }) {
  const catalogue = useCatalogue();
  const poster = catalogue.poster(match.game);
  return (
    <li class="poster" data-mood={poster?.mood}>
      {poster && <poster.Art />}
      <div class="poster-body">
        <p class="eyebrow">Game {nth}</p>
        <h3>{catalogue.title(match.game)}</h3>
        {!match.placings.some(({ won }) => won) && <p class="soft">Nobody at the table won.</p>}
        <ol class="night-placings" aria-label="Placings">
          {match.placings.map((placing) => (
            <li key={placing.player}>
              <b>{placing.rank}</b>
              <PlayerName player={placing} avatar />
              <small class="soft">{note(placing)}</small>
              <strong>{placing.score}</strong>
            </li>
          ))}
        </ol>
        <div class="poster-actions">
          {deleted
            ? <p class="soft">This game’s replay has been deleted. Its result is kept.</p>
            : (
              <LinkButton icon={Clapperboard} href={`replay/${match.replay}`}>
                Watch replay <span class="visually-hidden">of game {nth}</span>
              </LinkButton>
            )}
        </div>
      </div>
    </li>
  );
}

function note({ side, partial }: Placing): string {
  return [side, partial && "came late"].filter(Boolean).join(", ");
}
