/** What powers have revealed about a sheet. */

import { Tile } from "../../../ui/kit.ts";
import { type Evidence, EvidenceIcon } from "../art/evidence.tsx";
import type { SheetView } from "../protocol.ts";

type Clue = NonNullable<SheetView["clues"]>[number];

function evidenceSign(kind: Evidence | "blank" | null) {
  return kind === null ? "–" : kind === "blank" ? "?" : <EvidenceIcon kind={kind} />;
}

function squareBySquare(clue: Clue) {
  switch (clue.type) {
    case "vowels":
      return clue.squares.map((vowel) =>
        vowel ? { sign: "vow", text: "vowel" } : { sign: "con", text: "consonant" }
      );
    case "worths":
      return clue.squares.map((worth) => ({ sign: `${worth}pt`, text: `worth ${worth}` }));
    case "evidence":
      return clue.squares.map((kind) => ({ sign: evidenceSign(kind), text: kind ?? "plain" }));
  }
  return null;
}

function sentence(clue: Clue): string | null {
  if (clue.type === "fact") return clue.text;
  if (clue.type !== "letter") return null;
  if (clue.copies === 0) return `No ${clue.letter}`;
  return clue.copies === 1 ? `Has ${clue.letter}` : `Has ${clue.copies} ${clue.letter}s`;
}

/** What the signs in a row of evidence stand for. */
function EvidenceKey({ clues }: { clues: readonly Clue[] }) {
  const squares = clues.flatMap((clue) => clue.type === "evidence" ? clue.squares : [])
    .filter((kind) => kind !== null);
  if (squares.length === 0) return null;
  return (
    <p class="w-clue-key" aria-hidden="true">
      {[...new Set(squares)].map((kind) => <span key={kind}>{evidenceSign(kind)} {kind}</span>)}
    </p>
  );
}

/** A revealed square needs no line here: it is pencilled in like any other proved letter. */
export function Clues({ clues = [] }: { clues?: readonly Clue[] }) {
  const notes = clues.map(sentence).filter(Boolean);
  return (
    <>
      {clues.map(squareBySquare).map((squares, row) =>
        squares && (
          <span
            key={row}
            class="w-row w-clue-row"
            role="img"
            aria-label={`Square by square: ${squares.map(({ text }) => text).join(", ")}`}
          >
            {squares.map(({ sign }, i) => <Tile key={i} look="empty">{sign}</Tile>)}
          </span>
        )
      )}
      <EvidenceKey clues={clues} />
      {notes.length > 0 && <p class="w-clue-notes">{notes.join(" · ")}</p>}
    </>
  );
}
