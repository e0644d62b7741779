import { MapPin, Zap } from "lucide";
import type { ComponentChildren } from "preact";
import { classes, count, Icon } from "../../../ui/kit.ts";
import { Drawing } from "../../crossword/art/drawing.tsx";
import type { CardView, View } from "../protocol.ts";
import { nameOf } from "../seat.ts";
import { isVillain } from "../villains/culprit.ts";
import { Face } from "../villains/likeness.tsx";
import { PORTRAITS } from "./portraits.ts";

export function Portrait({ card }: { card: CardView }) {
  const { id } = card;
  return (
    <svg class="w-portrait" viewBox="0 0 100 100" aria-hidden="true">
      {isVillain(id) ? <Face villain={id} /> : <Drawing layers={PORTRAITS[id]} />}
    </svg>
  );
}

/** A price, or a side's store. */
export function Charges({ number }: { number: number }) {
  return (
    <span key={number} class="w-charges" role="img" aria-label={count(number, "charge")}>
      <Icon of={Zap} />
      {number}
    </span>
  );
}

interface CardProps {
  view: View;
  card: CardView;
  /** What can be done with the card. */
  children?: ComponentChildren;
}

export function Card({ view, card, children }: CardProps) {
  const { power, trait, trait_name, district_bonus } = card;
  const mastermind = card.side === "mastermind";
  return (
    <div class={`w-card w-card-${card.side}`} role="group" aria-label={card.name}>
      <div class="w-card-head">
        <Portrait card={card} />
        <div>
          {card.holder && <small>{nameOf(view, card.holder)}</small>}
          <strong>{card.name}</strong>
          <p class={classes("w-card-district", card.district_claimed && "w-card-claimed")}>
            <Icon of={MapPin} /> {view.board.district_names[card.district]}: +{district_bonus}{" "}
            for the first word {mastermind ? "laid" : "cracked"} there
          </p>
        </div>
      </div>
      <p>
        <b>{trait_name ?? "Always"}.</b> {trait} {!mastermind && "That earns a charge."}
      </p>
      <p>
        <Charges number={power.cost} /> <b>{power.name}.</b> {power.text}
      </p>
      {children}
    </div>
  );
}
