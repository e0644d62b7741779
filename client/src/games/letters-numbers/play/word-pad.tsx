import { Shuffle } from "lucide";
import { Button, classes, count, Tile } from "../../../ui/kit.ts";
import { useTyping } from "../keys.ts";
import { faces, type RoundProps } from "../seat.ts";
import { tileLook } from "../studio/board.tsx";
import { Actions, Hints, Prompt, Tools } from "./controls.tsx";
import { useEditor } from "./editor.ts";
import "./pads.css";

/** Spell a word, or the conundrum, by tapping the tiles or by typing. */
export function WordPad({ seat, round }: RoundProps) {
  const editor = useEditor({ seat, round });
  const { draft, settled } = editor;
  const tiles = faces(round);
  const order = draft.order.length ? draft.order : tiles.map((_, index) => index);
  const word = settled ? seat.view.value.answer ?? "" : draft.text;

  const spell = (change: (taps: number[]) => number[]) =>
    editor.edit((before) => {
      const taps = change(before.taps);
      return { taps, text: taps.map((index) => tiles[index]).join("") };
    });
  const tap = (index: number) => spell((taps) => taps.includes(index) ? taps : [...taps, index]);
  const undo = () => spell((taps) => taps.slice(0, -1));
  const shuffle = () => editor.arrange(shuffled(order));
  const type = (text: string) =>
    spell((before) => {
      const taps = [...before];
      for (const letter of text.normalize("NFKC").toUpperCase().replace(/\s/g, "")) {
        const free = order.find((index) => tiles[index] === letter && !taps.includes(index));
        if (free !== undefined) taps.push(free);
        else {
          editor.object(`There is no ${letter}${tiles.includes(letter) ? " left" : ""}`);
          return before;
        }
      }
      return taps;
    });

  useTyping(seat, {
    write: (text) => text === " " ? shuffle() : type(text),
    backspace: () => settled ? editor.setChanging(true) : undo(),
  });

  const read = seat.preview.value;
  const points = read?.draft.text === word && read.preview.points || 0;
  const bonus = points > word.length ? `: ${points} points if it’s good!` : "";
  const hint = word
    ? count(word.length, "letter") + bonus
    : !settled && <Prompt>Tap the tiles</Prompt>;

  return (
    <>
      <div class="ln-entry">
        <div
          class={classes("ln-word", settled && "ln-gold")}
          role="img"
          aria-label={`${settled ? "Your answer" : "Your entry"}: ${word || "empty"}`}
        >
          {tiles.map((_, index) =>
            word[index]
              ? <Tile key={`${index} ${word[index]}`} class="ln-placed">{word[index]}</Tile>
              : !settled && <Tile key={index} look="empty" />
          )}
        </div>
        <Hints seat={seat} round={round} editor={editor}>
          <p class="ln-reading">{hint}</p>
        </Hints>
      </div>
      <div class="ln-keys">
        <div class="ln-rack ln-rack-letters" role="group" aria-label="Tiles">
          {order.map((index) => (
            <Tile
              key={index}
              look={tileLook(round)}
              disabled={!settled && draft.taps.includes(index)}
              onPress={() => tap(index)}
            >
              {tiles[index]}
            </Tile>
          ))}
        </div>
        <Tools editor={editor} undo={undo}>
          <Button icon={Shuffle} onClick={shuffle}>Shuffle</Button>
        </Tools>
        <Actions seat={seat} round={round} editor={editor} />
      </div>
    </>
  );
}

function shuffled(order: readonly number[]): number[] {
  return order.map((index) => ({ index, place: Math.random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ index }) => index);
}
