import { DailyLinks } from "../dailies/list.tsx";
import { Refusal } from "../ui/refusal.tsx";
import { type Poster, POSTERS } from "./posters.tsx";
import { useStart } from "./start.ts";
import { WayBack } from "./way-back.tsx";

/** The second page of the ? sheet: everything else that there is to play. */
export function WaysToPlay() {
  const [first, ...others] = POSTERS.map((poster) => (
    <TableGame
      key={poster.game}
      poster={poster}
    />
  ));
  return (
    <>
      <WayBack />
      <div>
        {first}
        <DailyLinks />
        {others}
      </div>
      <p class="soft">Your place here is kept while you play something else.</p>
      <a class="footer-link" href="about">About Word Parlour</a>
    </>
  );
}

function TableGame({ poster }: { poster: Poster }) {
  const { start, problem } = useStart();
  return (
    <>
      <button type="button" class="menu-item way" onClick={() => start(poster.game, "join")}>
        <poster.Art />
        <span>
          {poster.title}
          <small>Open a new room</small>
        </span>
      </button>
      <Refusal problem={problem} />
    </>
  );
}
