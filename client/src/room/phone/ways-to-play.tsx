import { Refusal } from "../../ui/controls/refusal.tsx";
import { type TableGame, useCatalogue } from "../catalogue.ts";
import { useNewRoom } from "../entering/new-room.ts";
import { WayBack } from "../entering/way-back.tsx";
import "./ways-to-play.css";

/** The second page of the ? sheet: everything else that there is to play. */
export function WaysToPlay() {
  const { tableGames, SoloLinks } = useCatalogue();
  const [first, ...others] = tableGames.map((each) => <NewRoom key={each.game} {...each} />);
  return (
    <>
      <WayBack />
      <div>
        {first}
        <SoloLinks />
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
