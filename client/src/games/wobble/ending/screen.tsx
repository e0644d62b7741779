import { BookOpen } from "lucide";
import { JoinBadge, ReplayCode, Votes } from "../../../room/kit.ts";
import { usePage } from "../../../ui/frames/paging.ts";
import { Confetti, Icon, useElapsed, useFit } from "../../../ui/kit.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import { MarkedWord } from "../../crossword/sheets/marked-word.tsx";
import { isCrack, latestMove } from "../../crossword/timing.ts";
import { tell } from "../play/story.ts";
import type { View } from "../protocol.ts";
import { nameOf, type WobbleSeat } from "../seat.ts";
import { Town } from "../tv/town.tsx";
import { celebrates } from "./celebration.ts";
import { Credits } from "./credits.tsx";
import { bestKeptSecret } from "./deeds.ts";
import { creditsTime, SCENE_TIME, WORDS_TO_A_PAGE } from "./running-order.ts";
import { Scene } from "./scene.tsx";
import "./screen.css";
import { Verdict, verdict } from "./verdict.tsx";

/** The ending in three acts: the arrest or the getaway, what each person did, and the words. */
export function EndingScreen({ seat }: { seat: WobbleSeat }) {
  const sceneOver = useElapsed(SCENE_TIME);
  const creditsOver = useElapsed(SCENE_TIME + creditsTime(seat.view.value));
  const Act = creditsOver ? WordsAct : sceneOver ? CreditsAct : SceneAct;
  return (
    <>
      <h1 class="visually-hidden">Wobble Mysteries</h1>
      <Act seat={seat} />
    </>
  );
}

function SceneAct({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  return (
    <div class="w-act-scene">
      {celebrates(view, null) && <Confetti />}
      <Scene view={view}>
        <DecidingWord view={view} />
        <Verdict view={view} />
      </Scene>
      <header>
        <Votes seat={seat} />
        <JoinBadge seat={seat} />
      </header>
    </div>
  );
}

/** The crack that made the arrest, or the best word that got away. */
function DecidingWord({ view }: { view: View }) {
  const crack = view.ending === "caught" ? latestMove(view.happenings).find(isCrack) : undefined;
  const sheet = crack ? findSheet(view, crack.sheets?.[0]) : bestKeptSecret(view);
  if (!sheet?.word || (!crack && view.winner === "detectives")) return null;
  const marks = (crack ? "B" : ".").repeat(sheet.length);
  return (
    <div class="w-deciding-word" style={{ "--length": sheet.length }}>
      <MarkedWord guess={{ word: sheet.word, marks }} fresh />
      <p>{crack ? tell(view, crack) : "The word that got away"}</p>
    </div>
  );
}

function CreditsAct({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const credits = useFit<HTMLDivElement>(54, view.deputies.length + view.players.length);
  return (
    <div class="w-act-credits">
      <header>
        <h2 class={`w-act-${view.winner}`}>{verdict(view).headline}</h2>
        <p class="w-act-title">
          {view.case ? `Case ${view.case.number}: ${view.case.title}` : "Who did what"}
        </p>
        <Votes seat={seat} />
        <JoinBadge seat={seat} />
      </header>
      <div ref={credits} class="w-act-roll">
        <Credits view={view} me={null} />
      </div>
      <TooEasy view={view} />
    </div>
  );
}

/** The board with every tile turned, and the meanings beside it. Long lists turn their pages. */
function WordsAct({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const { shown, number, pages } = usePage(view.sheets, WORDS_TO_A_PAGE);
  const words = useFit<HTMLDivElement>(36, number);
  return (
    <div class="w-screen w-act-words">
      <Town seat={seat} />
      <div class="w-ending-panel">
        <Verdict view={view} />
        <ReplayCode seat={seat} />
        <div ref={words} class="w-ending-words">
          <Definitions sheets={shown} />
        </div>
        <div class="w-ending-foot">
          <TooEasy view={view} />
          <Votes seat={seat} />
          <p class="soft">
            {pages > 1 && `Page ${number} of ${pages}. `}
            {view.host &&
              `${nameOf(view, view.host)} ${
                view.case ? "opens the next case" : "picks the next game"
              }.`}
          </p>
          <JoinBadge seat={seat} />
        </div>
      </div>
    </div>
  );
}

function TooEasy({ view }: { view: View }) {
  if (!view.too_easy) return null;
  return (
    <p class="w-too-easy">
      <Icon of={BookOpen} />
      <span>
        <strong>Too easy?</strong> The Casebook has villains who will make a chase of it.
        {view.host && ` It is one tap away on ${nameOf(view, view.host)}’s phone.`}
      </span>
    </p>
  );
}
