/** The standings on the shared screen: the points count up, and then the rows change places. */

import { useEffect, useState } from "preact/hooks";
import { classes } from "../../../ui/classes.ts";
import { usePage } from "../../../ui/frames/paging.ts";
import { useSound } from "../../../ui/sound/effects.ts";
import { count } from "../../../ui/wording.ts";
import type { TableView } from "../../game.ts";
import { formerOrder } from "../places.ts";
import { StandingRow } from "../standings.tsx";
import "./ladder.css";

const MOST_ROWS = 10;
const MOST_COLUMNS = 2;
const BEATS = 10;
const FIRST_BEAT_MS = 900;
const BEAT_MS = 110;

export function Ladder({ view }: { view: TableView }) {
  const { standings, matches } = view.night;
  const { shown, number, pages, turns } = usePage(standings, MOST_ROWS * MOST_COLUMNS);
  const counted = useCounting();
  const columns = Math.ceil(shown.length / MOST_ROWS);
  const rows = Math.ceil(shown.length / columns);
  const order = counted < 1 ? formerOrder(shown) : shown;
  return (
    <section class={classes("ladder", counted < 1 && "ladder-counting")}>
      <header>
        <h1>Tonight’s standings</h1>
        <p class="soft">
          After {count(matches.length, "game")}
          {pages > 1 && ` · Page ${number} of ${pages}`}
        </p>
      </header>
      {!shown.length && <p class="soft">Only the computers have played so far.</p>}
      <ol
        key={turns}
        class={`ladder-rows ladder-of-${columns}`}
        style={{ "--rows": rows, "--columns": columns }}
        aria-label="Standings"
      >
        {shown.map((line) => {
          const slot = order.indexOf(line);
          return (
            <StandingRow
              key={line.player}
              line={{ ...line, points: line.points - Math.round(line.gained * (1 - counted)) }}
              most={standings[0]!.points}
              room={view}
              gains
              style={{ "--row": slot % rows, "--column": Math.floor(slot / rows) }}
            />
          );
        })}
      </ol>
    </section>
  );
}

/** Rises from 0 to 1 in audible beats. It starts at 1 for those who ask for less motion. */
function useCounting(): number {
  const [beat, setBeat] = useState(
    matchMedia("(prefers-reduced-motion: reduce)").matches ? BEATS : 0,
  );
  const play = useSound();
  useEffect(() => {
    if (beat) play(beat < BEATS ? "tick" : "success");
    if (beat === BEATS) return;
    const timer = setTimeout(() => setBeat(beat + 1), beat ? BEAT_MS : FIRST_BEAT_MS);
    return () => clearTimeout(timer);
  }, [beat]);
  return beat / BEATS;
}
