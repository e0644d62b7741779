import { Star } from "lucide";
import { Avatar, classes, Icon, PlayerName, playerStyle } from "../../../ui/kit.ts";
import type { DebriefView, RecordView, View } from "../protocol.ts";
import "./credits.css";
import { type Credit, creditsOf } from "./deeds.ts";

const ROLES = { mastermind: "Mastermind", detective: "Detective", deputy: "Deputy" };
/** Up to this many people each have a card. In a fuller room the deputies have a line. */
const MOST_CARDS = 9;

const NEXT_CASE = {
  easier: "The next case will be easier.",
  similar: "The next case will be much like this one.",
  harder: "The next case will be harder.",
};

/** What each person did, and then a case's debrief. The viewer's own card comes first. */
export function Credits({ view, me }: { view: View; me: string | null }) {
  const everyone = creditsOf(view);
  const own = everyone.filter(({ player }) => player.id === me);
  const rest = everyone.filter(({ player }) => player.id !== me);
  const listed = everyone.length > MOST_CARDS ? rest.filter(({ role }) => role === "deputy") : [];
  const carded = [...own, ...rest.filter((credit) => !listed.includes(credit))];
  return (
    <>
      <ul class="w-credits" aria-label="What everyone did">
        {carded.map((credit, order) => <Card key={credit.player.id} {...credit} order={order} />)}
      </ul>
      {listed.length > 0 && (
        <ul class="w-credits-deputies" aria-label="What the deputies did">
          {listed.map(({ player, deeds }, order) => (
            <li key={player.id} style={{ ...playerStyle(player), "--order": order }}>
              <PlayerName player={player} />
              <span>{deeds[0]}</span>
            </li>
          ))}
        </ul>
      )}
      {view.case?.debrief && view.record && (
        <Debrief debrief={view.case.debrief} record={view.record} />
      )}
    </>
  );
}

function Card({ player, role, deeds, order }: Credit & { order: number }) {
  return (
    <li style={{ "--order": order }}>
      <Avatar player={player} />
      <p class="w-credit-name">
        <PlayerName player={player} />
        <small class={classes(role === "mastermind" && "w-credit-mastermind")}>{ROLES[role]}</small>
      </p>
      <p class="w-credit-deeds">
        {deeds.slice(0, 2).map((deed) => <span key={deed}>{deed}</span>)}
      </p>
    </li>
  );
}

function Debrief({ debrief, record }: { debrief: DebriefView; record: RecordView }) {
  const { cracked, promotion, next } = debrief;
  const { solved, cases } = record.standing;
  return (
    <section
      class={classes("w-debrief", promotion > 0 && "w-debrief-promoted")}
      aria-label="Debrief"
    >
      <p class="w-debrief-share" style={{ "--share": `${cracked}%` }}>
        <strong>{cracked}%</strong> of the board cracked
      </p>
      <p class="w-debrief-rank">
        <strong>
          {promotion > 0 ? "Promoted to" : "Rank:"} {record.rank}
          {promotion < 0 && ", for now"}
        </strong>
        <span>{Array.from({ length: record.stars }, (_, i) => <Icon key={i} of={Star} />)}</span>
      </p>
      <p>
        Cases solved: {solved} of {cases}. <b>{NEXT_CASE[next]}</b>
      </p>
    </section>
  );
}
