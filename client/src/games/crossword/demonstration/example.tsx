/** A word on the board and its sheet, made up for a demonstration. */

import { Smartphone } from "lucide";
import type { ComponentChildren } from "preact";
import { classes, Icon, Tile } from "../../../ui/kit.ts";
import { BoardTile, type Face } from "../board/board-tile.tsx";
import type { SheetView } from "../protocol.ts";
import { Sheet } from "../sheets/sheet.tsx";
import { PER_TILE } from "../timing.ts";
import "./example.css";

export type Points = Readonly<Record<string, number>>;

export function exampleSheet(word: string, points: Points): SheetView {
  const sum = [...word].reduce((total, letter) => total + (points[letter] ?? 0), 0);
  return {
    id: 0,
    row: 0,
    col: 0,
    direction: "across",
    length: word.length,
    sum,
    blanks: null,
    points: sum,
    cracked: false,
    word: null,
    guesses: [],
  };
}

export function faceDown(word: string): Face[] {
  return [...word].map(() => ({ side: "down" }));
}

export function faceUp(word: string, points: Points): Face[] {
  return [...word].map((letter) => ({ side: "up", letter, points: points[letter] }));
}

interface ExampleProps {
  faces: readonly Face[];
  sheet?: SheetView;
  /** What is picked out: the sheet's sum, or the tiles of a guess that have this mark. */
  focus?: "sum" | "box" | "line" | "miss";
  /** The sheet's rows. */
  children?: ComponentChildren;
}

/** The tiles lie over the sheet's squares, so that each mark can be checked against the word. */
export function Example({ faces, sheet, focus, children }: ExampleProps) {
  return (
    <div class={classes("w-example", focus && `w-example-focus-${focus}`)}>
      <div class="w-example-word">
        {faces.map((face, index) => (
          <BoardTile key={`${index} ${face.side}`} {...face} delay={index * PER_TILE} />
        ))}
      </div>
      {sheet && <Sheet sheet={sheet} name="">{children}</Sheet>}
    </div>
  );
}

export function OnPhone({ children }: { children: string }) {
  return (
    <p class="w-on-phone">
      <Icon of={Smartphone} /> {children}
    </p>
  );
}

const MEANINGS = { box: "Right place", line: "Wrong place", miss: "Not in the word" } as const;

export type Mark = keyof typeof MEANINGS;

/** What marks mean, each shown on a letter. */
export function Legend({ marks }: { marks: readonly (readonly [Mark, letter: string])[] }) {
  return (
    <ul class="w-legend">
      {marks.map(([mark, letter], index) => (
        <li key={index}>
          <Tile look={mark}>{letter}</Tile>
          {MEANINGS[mark]}
        </li>
      ))}
    </ul>
  );
}

/** Letters' points, added up. */
export function Addition({ word, points }: { word: string; points: Points }) {
  return (
    <p class="w-addition">
      {[...word].map((letter, index) => (
        <span key={index} style={{ animationDelay: `${index * 350}ms` }}>
          <Tile points={points[letter]}>{letter}</Tile>
          <b>{points[letter]}</b>
        </span>
      ))}
      <strong style={{ animationDelay: `${word.length * 350}ms` }}>
        = {exampleSheet(word, points).sum}
      </strong>
    </p>
  );
}
