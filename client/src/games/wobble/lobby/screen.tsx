import { Votes } from "../../../room/kit.ts";
import { classes, TileWord } from "../../../ui/kit.ts";
import { JoinCard } from "../../crossword/lobby/join-card.tsx";
import { CaseCard } from "../casebook/case-card.tsx";
import { RoguesGallery } from "../casebook/invitation.tsx";
import { Cast } from "../powers/lazy.ts";
import type { LobbyView, View } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { Facts, Lean } from "../set-up/facts.tsx";
import { DeputiesScreen, onlookers } from "./deputies.tsx";
import "./lobby.css";
import "./screen.css";
import { Sides } from "./sides.tsx";
import { Skyline } from "./skyline.tsx";
import { obstacle, STORY } from "./wording.ts";

export function LobbyScreen({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;

  const { lobby, powers } = view;
  if (!lobby) return null;
  const crowded = view.deputies.length > 0;
  const watching = onlookers(view).length;
  // The cards' portraits need the room that a case or a crowd would have.
  const showsCast = powers && !view.case && !crowded;
  return (
    <div class="w-lobby-screen">
      <Skyline />
      <div class={classes("w-lobby-main", crowded && "w-lobby-crowded")}>
        <h1 class="w-title">
          <TileWord word="WOBBLE" /> Mysteries
        </h1>
        {view.case && <CaseCard view={view} file={view.case} />}
        {showsCast && <Cast view={view} powers={powers} />}
        {!view.case && !showsCast && (
          <>
            {!crowded && view.votes.length === 0 && <p class="w-story">{STORY}</p>}
            <Beckoning view={view} lobby={lobby} />
          </>
        )}
        <Sides seat={seat} lobby={lobby} cards={showsCast ? undefined : powers?.cards}>
          {view.case && <Facts view={view} brief />}
          {watching > 0 && <p class="soft">{watching} watching</p>}
        </Sides>
        {!view.case && <Facts view={view} />}
        {!view.case && !crowded && <Lean lobby={lobby} />}
        <DeputiesScreen view={view} />
        <Votes seat={seat} />
      </div>
      <JoinCard seat={seat} obstacle={obstacle(lobby)} />
    </div>
  );
}

/** The Casebook, while it is shut. */
function Beckoning({ view, lobby: { casebook } }: { view: View; lobby: LobbyView }) {
  return (
    <div class="w-beckoning">
      <RoguesGallery />
      <p>
        <strong>{casebook.name}</strong>{" "}
        {view.record
          ? `Case ${view.record.standing.cases + 1} is waiting.`
          : "Five villains await."} Open it on the host’s phone.
      </p>
    </div>
  );
}
