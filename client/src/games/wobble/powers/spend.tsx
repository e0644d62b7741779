import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../../room/kit.ts";
import { Button, count, Dialog, Refusal } from "../../../ui/kit.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { openSheet } from "../../crossword/entry/entry.ts";
import { sheetName } from "../../crossword/places.ts";
import type { SheetView } from "../../crossword/protocol.ts";
import type { PowersView, PowerView } from "../protocol.ts";
import { ownSeat, type WobbleSeat } from "../seat.ts";
import { Card, Charges } from "./card.tsx";
import { Glimpse } from "./cast.tsx";
import { type Choice, Chooser } from "./chooser.tsx";

interface PowersProps {
  seat: WobbleSeat;
  powers: PowersView;
}

/** Shows this side's charges, and opens the cards and powers to spend them on. */
export function PowersButton({ seat, powers }: PowersProps) {
  const [open, setOpen] = useState(false);
  const side = ownSeat(seat)?.role === "mastermind" ? "mastermind" : "detectives";
  return (
    <>
      <Button class="w-powers-button" size="small" onClick={() => setOpen(true)}>
        Powers <Charges number={powers.charges[side]} />
      </Button>
      {open && <Powers seat={seat} powers={powers} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The sheet that was open when the dialog was. Powers act on no other, and close if it cracks. */
function usePinnedSheet(seat: WobbleSeat, onCracked: () => void) {
  const pinned = useRef<SheetView | undefined>(undefined);
  if (ownSeat(seat)?.role === "detective") pinned.current ??= openSheet(seat);
  const sheet = findSheet(seat.view.value, pinned.current?.id);
  const cracked = sheet?.cracked && !pinned.current?.cracked;
  useLayoutEffect(() => {
    if (cracked) onCracked();
  }, [cracked]);
  return sheet;
}

function Powers({ seat, powers, onClose }: PowersProps & { onClose(): void }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const [choosing, setChoosing] = useState<PowerView | null>(null);
  const [tried, setTried] = useState<PowerView["id"]>();
  const own = powers.cards.find(({ holder }) => holder === seat.me);
  const sheet = usePinnedSheet(seat, onClose);
  const onSheet = ({ needs }: PowerView) => needs === "sheet" || needs === "square";

  async function use(power: PowerView, choice?: Choice) {
    if (action.busy) return;
    setTried(power.id);
    const target = onSheet(power) ? sheet?.id : undefined;
    if (!await action.send({ type: "power", power: power.id, sheet: target, ...choice })) return;
    // Its result belongs on the sheet or the rack behind, but a glimpse is shown here.
    if (power.id !== "expert_in_deduction") onClose();
  }

  const hindrance = (power: PowerView): string | null => {
    const short = power.cost - powers.charges[own?.side ?? "detectives"];
    if (short > 0) return `Needs ${count(short, "more charge")}`;
    if (own?.side === "mastermind" && view.turn !== "mastermind") return "Wait for your turn";
    if (!power.usable) return "No use just now";
    if (!onSheet(power) || (sheet && power.sheets.includes(sheet.id))) return null;
    return "No more to tell on this sheet";
  };

  const refusal = ({ id }: PowerView) => id === tried && <Refusal problem={action.problem} />;

  const spendButton = (power: PowerView, label: string) => {
    const why = hindrance(power);
    return why ? <p class="w-hindrance">{why}</p> : (
      <Button
        kind="primary"
        size="small"
        aria-label={label === "Use" ? `Use ${power.name}` : undefined}
        onClick={() =>
          power.needs === "nothing" || power.needs === "sheet" ? use(power) : setChoosing(power)}
      >
        {label}
      </Button>
    );
  };

  if (choosing) {
    return (
      <Dialog key="choose" title={choosing.name} onClose={() => setChoosing(null)}>
        <p class="soft">{choosing.text}</p>
        {refusal(choosing)}
        <Chooser
          view={view}
          power={choosing}
          sheet={sheet}
          onChoose={(choice) => use(choosing, choice)}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title="Powers" onClose={onClose}>
      <p class="w-stores">
        Detectives <Charges number={powers.charges.detectives} /> Mastermind{" "}
        <Charges number={powers.charges.mastermind} />
      </p>
      <Glimpse glimpse={powers.glimpse} />
      {own && (
        <Card view={view} card={own}>
          {spendButton(
            own.power,
            `Use ${own.power.name}${
              onSheet(own.power) && sheet ? ` on ${sheetName(view, sheet)}` : ""
            }`,
          )}
          {refusal(own.power)}
        </Card>
      )}
      {own?.side === "detectives" && (
        <>
          <h3>Ask about {sheet ? sheetName(view, sheet) : "a word"}</h3>
          {powers.pool.map((power) => (
            <div key={power.id} class="w-pool-power">
              <p>
                <Charges number={power.cost} /> <b>{power.name}</b>
                <small>{power.text}</small>
              </p>
              {spendButton(power, "Use")}
              {refusal(power)}
            </div>
          ))}
          <p class="soft">
            A guess earns a charge if it sets off anyone’s trigger, or if no letter lands. Whatever
            you spend goes to the mastermind.
          </p>
        </>
      )}
      <h3>Around the table</h3>
      {powers.cards.filter((card) => card !== own).map((card) => (
        <Card key={card.id} view={view} card={card} />
      ))}
    </Dialog>
  );
}
