import { members } from "../../../room/kit.ts";
import { PlayerName, playerStyle } from "../../../ui/kit.ts";
import type { CardView, GlimpseView, PowersView, View } from "../protocol.ts";
import { Charges, Portrait } from "./card.tsx";

/** What Expert in Deduction saw. */
export function Glimpse({ glimpse }: { glimpse: GlimpseView | null }) {
  if (!glimpse) return null;
  const spaced = (letters: string) => [...letters].join(" ") || "none";
  return (
    <p class="w-glimpse">
      Scoring tiles in round {glimpse.round}: <b>{spaced(glimpse.now)}</b> now,{" "}
      <b>{spaced(glimpse.next)}</b> next
    </p>
  );
}

/** For the shared screen: who holds which card, and each side's charges once play begins. */
export function Cast({ view, powers }: { view: View; powers: PowersView }) {
  const place = ({ holder }: CardView) => view.players.findIndex(({ id }) => id === holder);
  const dealt = powers.cards.filter(({ holder }) => holder).sort((a, b) => place(a) - place(b));
  return (
    <>
      <Glimpse glimpse={powers.glimpse} />
      <div class={view.lobby ? "w-cast w-cast-dealt" : "w-cast"}>
        {(["detectives", "mastermind"] as const).map((side) => (
          <ul key={side} class={`w-cast-${side}`} aria-label={`Cards of the ${side}`}>
            {!view.lobby && (
              <li class="w-cast-charges">
                <Charges number={powers.charges[side]} />
              </li>
            )}
            {dealt.filter((card) =>
              card.side === side
            ).map((card) => {
              const holder = members(view).find(({ id }) =>
                id === card.holder
              );
              // In play the house's portrait is at the head of the screen.
              if (!holder && !view.lobby) {
                return <li key={card.id} class="w-cast-villain">{card.name}</li>;
              }
              return (
                <li key={card.id} style={holder && playerStyle(holder)}>
                  <Portrait card={card} />
                  {view.lobby && <strong>{card.name}</strong>}
                  {holder ? <PlayerName player={holder} /> : <b class="player-name">House</b>}
                </li>
              );
            })}
          </ul>
        ))}
      </div>
    </>
  );
}
