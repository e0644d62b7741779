import { Check, Clock, Eye, Users } from "lucide";
import { Icon } from "../../ui/art/icon.tsx";
import { classes } from "../../ui/classes.ts";
import { count, mention } from "../../ui/wording.ts";
import { type TableGame, useCatalogue } from "../catalogue.ts";
import { findHost, type TableView } from "../game.ts";
import { fit, headcount } from "./fit.ts";
import "./game-card.css";
import { Faces, votersFor } from "./votes.tsx";
import "./what-next.css";

/** For the shared screen: the games to choose from, and the votes as they arrive. */
export function WhatNext({ view }: { view: TableView }) {
  const host = findHost(view);
  return (
    <section class="what-next">
      <header>
        <h2>What next?</h2>
        <p class="soft">
          Vote on your phone. {host ? mention(host) : "The host"} decides.
        </p>
      </header>
      <ul aria-label="Games">
        {useCatalogue().tableGames.map((each) => <Offer key={each.game} view={view} {...each} />)}
      </ul>
    </section>
  );
}

function Offer({ view, game, poster }: TableGame & { view: TableView }) {
  const voters = votersFor(view, game);
  const favourite = voters.length * 2 > view.votes.length;
  const { everyone, text } = fit(poster, view);
  return (
    <li class={classes("game-card", favourite && "game-card-chosen")} data-mood={poster.mood}>
      <poster.Art />
      <div class="game-card-words">
        <strong>{poster.title}</strong>
        <p class="what-next-facts">
          <span>
            <Icon of={Users} /> {headcount(poster)}
          </span>
          <span>
            <Icon of={Clock} /> About {poster.minutes} min
          </span>
          <b class={everyone ? "what-next-fits" : "what-next-tight"}>
            <Icon of={everyone ? Check : Eye} /> {text}
          </b>
        </p>
      </div>
      <div class="game-card-pins">
        {game === view.game && <span>Just played</span>}
        {voters.length > 0 && (
          <span key={voters.length} class="game-card-votes">
            <Faces people={voters} />
            {count(voters.length, "vote")}
          </span>
        )}
      </div>
    </li>
  );
}
