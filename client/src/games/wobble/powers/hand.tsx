import { Repeat } from "lucide";
import { useState } from "preact/hooks";
import { isHost, useAction } from "../../../room/kit.ts";
import { Button, Dialog, Refusal } from "../../../ui/kit.ts";
import type { CardView, PowersView } from "../protocol.ts";
import { HOUSE, type WobbleSeat } from "../seat.ts";
import { Card } from "./card.tsx";

/** The lobby's deal: this player's card, and a way to see and swap the others. */
export function Hand({ seat, powers }: { seat: WobbleSeat; powers: PowersView }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const [swapping, setSwapping] = useState<CardView | null>(null);
  const [wanted, setWanted] = useState<CardView["id"]>();
  const [browsing, setBrowsing] = useState(false);
  const dealt = powers.cards.filter(({ holder }) => holder);
  const own = dealt.find(({ holder }) => holder === seat.me);
  const isComputer = (id: string | null) =>
    id === HOUSE || view.players.some((player) => player.id === id && player.computer);

  const withSwap = (card: CardView) => (
    <Card key={card.id} view={view} card={card}>
      {(card === own || (isHost(seat) && isComputer(card.holder))) && (
        <Button
          size="small"
          icon={Repeat}
          onClick={() => setSwapping(card)}
        >
          Swap card
        </Button>
      )}
    </Card>
  );
  const swap = async (held: CardView, card: CardView) => {
    setWanted(card.id);
    const player = held.holder === seat.me ? undefined : held.holder;
    if (await action.send({ type: "card", card: card.id, player })) setSwapping(null);
  };
  // A card that somebody else got to first stays, to carry its refusal.
  const offered = ({ id, holder, side }: CardView) =>
    side === swapping?.side && (!holder || (id === wanted && (action.busy || !!action.problem)));
  const close = () => {
    action.clear();
    setWanted(undefined);
    setSwapping(null);
  };

  return (
    <>
      {own && withSwap(own)}
      <Button onClick={() => setBrowsing(true)}>See everyone’s cards</Button>
      {browsing && !swapping && (
        <Dialog title="The cards dealt" onClose={() => setBrowsing(false)}>
          {dealt.map(withSwap)}
        </Dialog>
      )}
      {swapping && (
        <Dialog title={`Swap ${swapping.name}`} onClose={close}>
          {powers.cards.filter(offered).map((card) => (
            <Card key={card.id} view={view} card={card}>
              {card.people_only && swapping.holder === HOUSE
                ? <p class="w-hindrance">Only a person can play this card</p>
                : (
                  <Button size="small" onClick={() => swap(swapping, card)}>
                    Choose {card.name}
                  </Button>
                )}
              {card.id === wanted && <Refusal problem={action.problem} />}
            </Card>
          ))}
        </Dialog>
      )}
    </>
  );
}
