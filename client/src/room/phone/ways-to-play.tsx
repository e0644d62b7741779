import { TABLE_GAMES, type TableGame } from "../../app/registry.ts";
import { DailyLinks } from "../../games/dailies/links.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { useNewRoom } from "../entering/new-room.ts";
import { WayBack } from "../entering/way-back.tsx";

/** The second page of the ? sheet: everything else that there is to play. */
export function WaysToPlay() {
  const [first, ...others] = TABLE_GAMES.map((each) => <NewRoom key={each.game} {...each} />);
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

function NewRoom({ game, poster }: TableGame) {
  const { start, problem } = useNewRoom();
  return (
    <>
      <button type="button" class="menu-item way" onClick={() => start(game, "join")}>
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
