/** The finale in a column, for a phone and for the night's page. */

import type { Award } from "../../../net/protocol.ts";
import { classes } from "../../../ui/classes.ts";
import type { Standings } from "../places.ts";
import { AwardList } from "./awards.tsx";
import { Podium } from "./podium.tsx";
import "./summary.css";
import { Theatre } from "./theatre.tsx";

interface ShowcaseProps {
  title: string;
  standings: Standings;
  /** The best rank that has been made known. */
  best?: number;
}

export function Showcase({ title, standings, best = 1 }: ShowcaseProps) {
  return (
    <div class={classes("showcase", best === 1 && "showcase-lit")}>
      <Theatre lit={best === 1} />
      <h2 key={title}>{title}</h2>
      <Podium standings={standings} best={best} />
    </div>
  );
}

export function Honours({ awards }: { awards: readonly Award[] }) {
  if (!awards.length) return null;
  return (
    <section class="honours stack">
      <h2>Awards</h2>
      <AwardList awards={awards.filter(({ title }) => title)} label="Awards" />
      <AwardList awards={awards.filter(({ title }) => !title)} label="Mentions" />
    </section>
  );
}
