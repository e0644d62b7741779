import { useState } from "preact/hooks";
import { Button, Keyboard, Tile } from "../../../ui/kit.ts";
import { GAP } from "../../crossword/crossword.ts";
import type { SheetView } from "../../crossword/protocol.ts";
import { Rack } from "../mastermind/rack.tsx";
import type { PowerView, RacksView, UsePower, View } from "../protocol.ts";

export type Choice = Pick<UsePower, "position" | "letter" | "slots">;

interface ChooserProps {
  view: View;
  power: PowerView;
  sheet: SheetView | undefined;
  onChoose(choice: Choice): void;
}

/** Asks for whatever a power needs: a letter, a square of the open sheet, or rack tiles. */
export function Chooser({ view, power, sheet, onChoose }: ChooserProps) {
  if (power.needs === "letter") return <Keyboard onLetter={(letter) => onChoose({ letter })} />;
  if (power.needs !== "square") {
    return view.racks ? <SlotChooser racks={view.racks} power={power} onChoose={onChoose} /> : null;
  }
  return (
    <div class="w-square-chooser">
      {[...sheet?.aids?.proved ?? ""].map((letter, position) => (
        <Tile
          key={position}
          label={`Square ${position + 1}`}
          disabled={letter !== GAP}
          onPress={() => onChoose({ position })}
        >
          {letter === GAP ? position + 1 : letter}
        </Tile>
      ))}
    </div>
  );
}

type SlotChooserProps = Pick<ChooserProps, "power" | "onChoose"> & { racks: RacksView };

function SlotChooser({ racks, power, onChoose }: SlotChooserProps) {
  const [now, setNow] = useState<number[]>([]);
  const [next, setNext] = useState<number[]>([]);
  const swap = power.needs === "swap";
  const toggle = (slot: number) =>
    setNow((slots) =>
      slots.includes(slot)
        ? slots.filter((each) => each !== slot)
        : [...power.needs === "tiles" ? slots : [], slot]
    );
  return (
    <>
      <Rack
        name="Now"
        tiles={racks.now}
        chosen={now}
        offers={({ evidence }) => power.needs !== "blackmail" || evidence === "blackmail"}
        onSlot={toggle}
      />
      {swap && (
        <Rack
          name="Next"
          tiles={racks.next}
          chosen={next}
          onSlot={(slot) => setNext([slot])}
        />
      )}
      <Button
        kind="primary"
        disabled={now.length === 0 || (swap && next.length === 0)}
        onClick={() => onChoose({ slots: [...now, ...next] })}
      >
        Use {power.name}
      </Button>
    </>
  );
}
