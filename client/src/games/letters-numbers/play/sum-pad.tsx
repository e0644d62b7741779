import { Equal } from "lucide";
import { Button, classes, count, Tile, useKeys } from "../../../ui/kit.ts";
import type { Preview } from "../protocol.ts";
import type { RoundProps } from "../seat.ts";
import { distanceText } from "../wording.ts";
import { Actions, Hints, Tools } from "./controls.tsx";
import { useEditor } from "./editor.ts";
import "./pads.css";
import { SIGNS, splitSteps, usedTiles, withNumber, withoutLastPiece, withSign } from "./sum.ts";

const SIGN_NAMES = ["Plus", "Minus", "Times", "Divided by"];
const TYPED = /^[\d+\-−X*×/:÷()[\]{}=,; ]$/;

/** Build a sum by tapping or by typing. Ending a step offers its result as a new tile. */
export function SumPad({ seat, round }: RoundProps) {
  const editor = useEditor({ seat, round });
  const { draft, settled, preview } = editor;
  const text = settled ? seat.view.value.answer ?? "" : draft.text;
  const reading = text ? preview : null;
  const { ended, open } = splitSteps(text);
  const made = reading?.steps.slice(0, ended.length) ?? [];
  const tiles = settled ? round.numbers : [...round.numbers, ...made];
  const used = usedTiles(settled ? "" : text, tiles);

  const write = (change: (text: string) => string) =>
    editor.edit((before) => ({ text: change(before.text) }));
  const carried = settled ? undefined : made[made.length - 1];

  useKeys((key) => {
    if (TYPED.test(key)) write((text) => (text + key).trimStart());
    else if (key !== "Backspace") return false;
    else if (settled) editor.setChanging(true);
    else write((text) => text.slice(0, -1));
    return true;
  });

  const tile = (number: number, index: number) => (
    <Tile
      key={index}
      disabled={used[index]}
      onPress={() => write((text) => withNumber(text, number))}
    >
      {number}
    </Tile>
  );
  const results = tiles.map(tile).filter((_, index) => index >= round.slots && !used[index]);

  return (
    <>
      <div class="ln-entry">
        <div class={classes("ln-sum", settled && "ln-sum-sent", text.length > 36 && "ln-sum-long")}>
          <p aria-label={settled ? "Your answer" : "Your entry"} role="group">
            {ended.map((step, index) => (
              <span key={index} class="ln-sum-step">
                {step}
                {made[index] !== undefined && !text.includes("=") && ` = ${made[index]}`}
              </span>
            ))}
            <span class="ln-sum-open">{open}</span>
          </p>
        </div>
        <Hints seat={seat} round={round} editor={editor}>
          {reading
            ? <Reading preview={reading} />
            : <p class="ln-reading">{!settled && "Tap tiles and signs, or type"}</p>}
        </Hints>
      </div>
      <div class="ln-keys">
        <div class="ln-rack ln-made ln-gold" role="group" aria-label="Results">{results}</div>
        <div class="ln-rack ln-rack-6" role="group" aria-label="Tiles">
          {round.numbers.map(tile)}
        </div>
        <div class="ln-rack ln-rack-6 ln-signs" role="group" aria-label="Signs">
          {SIGNS.map((sign, index) => (
            <Tile
              key={sign}
              label={SIGN_NAMES[index]}
              onPress={() => write((text) => withSign(text, sign, carried))}
            >
              {sign}
            </Tile>
          ))}
          <Tile label="Open bracket" onPress={() => write((text) => `${text}(`)}>(</Tile>
          <Tile label="Close bracket" onPress={() => write((text) => `${text})`)}>)</Tile>
        </div>
        <Tools editor={editor} undo={() => write(withoutLastPiece)}>
          <Button
            icon={Equal}
            disabled={settled || !/\d\D+\d+[)\]} ]*$/.test(open)}
            onClick={() => write((text) => `${text},`)}
          >
            Keep
          </Button>
        </Tools>
        <Actions seat={seat} round={round} editor={editor} />
      </div>
    </>
  );
}

function Reading({ preview }: { preview: Preview }) {
  const { problem, unfinished, value, distance, points } = preview;
  if (distance === null) {
    return <p class={classes("ln-reading", !unfinished && "ln-reading-bad")}>{problem}</p>;
  }
  return (
    <p class={classes("ln-reading", !!points && "ln-reading-good")} aria-live="polite">
      <strong>= {value}</strong> {distanceText(distance)}
      {!!points && `, ${count(points, "point")}`}
    </p>
  );
}
