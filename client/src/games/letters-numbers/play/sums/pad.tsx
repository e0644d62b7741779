import { Equal } from "lucide";
import { Button, classes, Tile } from "../../../../ui/kit.ts";
import { useTyping } from "../../keys.ts";
import type { RoundProps } from "../../seat.ts";
import { Actions, Hints, Prompt, Tools } from "../controls.tsx";
import { useEditor } from "../editor.ts";
import "../pads.css";
import { total } from "./arithmetic.ts";
import { Reading } from "./reading.tsx";
import { withNumber, withoutLastPiece, withSign, withStepKept } from "./taps.ts";
import { plain, splitSteps, usedTiles } from "./text.ts";

const SIGNS = { "+": "Plus", "−": "Minus", "×": "Times", "÷": "Divided by" };

/** Build a sum by tapping or by typing. Ending a step offers its result as a new tile. */
export function SumPad({ seat, round }: RoundProps) {
  const editor = useEditor({ seat, round });
  const { draft, settled } = editor;
  const text = settled ? seat.view.value.answer ?? "" : draft.text;
  const { ended, open } = splitSteps(text);
  const made = ended.map(total);
  const tiles = [...round.numbers, ...made.flatMap((result) => settled ? [] : result ?? [])];
  const used = usedTiles(settled ? "" : text, tiles);

  const write = (change: (text: string) => string) =>
    editor.edit((before) => ({ text: change(before.text) }));

  useTyping(seat, {
    write: (typed) => write((text) => (text + plain(typed)).trimStart()),
    backspace: () =>
      settled ? editor.setChanging(true) : write((text) => [...text].slice(0, -1).join("")),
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
                {made[index] && !step.includes("=") && ` = ${made[index]}`}
              </span>
            ))}
            <span class="ln-sum-open">{open}</span>
          </p>
        </div>
        <Hints seat={seat} round={round} editor={editor}>
          {text
            ? <Reading seat={seat} round={round} text={text} />
            : <p class="ln-reading">{!settled && <Prompt>Tap tiles and signs</Prompt>}</p>}
        </Hints>
      </div>
      <div class="ln-keys">
        <div class="ln-rack ln-made ln-gold" role="group" aria-label="Results">{results}</div>
        <div class="ln-rack ln-rack-numbers" role="group" aria-label="Tiles">
          {round.numbers.map(tile)}
        </div>
        <div class="ln-rack ln-rack-numbers ln-signs" role="group" aria-label="Signs">
          {Object.entries(SIGNS).map(([sign, name]) => (
            <Tile
              key={sign}
              label={name}
              onPress={() => write((text) => withSign(text, sign))}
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
            disabled={settled || withStepKept(text) === text}
            onClick={() => write(withStepKept)}
          >
            Keep
          </Button>
        </Tools>
        <Actions seat={seat} round={round} editor={editor} />
      </div>
    </>
  );
}
