import { classes, memo } from "../../../ui/kit.ts";
import { type Evidence, EvidenceIcon } from "../art/evidence.tsx";
import { covers, type Crossword, GAP, type Square } from "../crossword.ts";
import "./board-tile.css";

export interface Face {
  /** A `peek` is a face-down tile that this viewer sees through; `placed` is not yet laid. */
  side: "down" | "pencilled" | "peek" | "up" | "placed";
  letter?: string;
  points?: number;
  blank?: boolean;
  evidence?: Evidence | null;
  /** The letters ruled out of the square. */
  ring?: string;
  /** It lies in no word that can be guessed. */
  sealed?: boolean;
}

const EVIDENCE: Record<string, Evidence> = {
  b: "bomb",
  k: "blackmail",
  p: "poison",
  m: "money",
};

function isSealed({ sheets }: Crossword, square: Square): boolean {
  return sheets.some(({ sealed }) => sealed) &&
    sheets.every((sheet) => sheet.sealed || !covers(sheet, square));
}

/** The tile on a square, or null if it is empty. */
export function faceAt(crossword: Crossword, { row, col }: Square): Face | null {
  const { board, hidden_rows, letter_points } = crossword;
  const shown = board.rows[row]?.[col] ?? GAP;
  if (shown === GAP) return null;
  if (/[A-Z]/.test(shown)) {
    const sign = board.signs[row]![col]!;
    const blank = sign === "?";
    const points = blank ? 0 : letter_points[shown];
    return { side: "up", letter: shown, points, blank, evidence: EVIDENCE[sign] };
  }
  if (shown !== "#") return { side: "pencilled", letter: shown.toUpperCase() };
  const ring = board.ruled_out[`${row},${col}`];
  const hidden = hidden_rows?.[row]?.[col];
  if (!hidden) return { side: "down", ring, sealed: isSealed(crossword, { row, col }) };
  return { side: "peek", letter: hidden.toUpperCase(), blank: /[a-z]/.test(hidden), ring };
}

export function describeFace(face: Face | null): string {
  if (!face) return "empty";
  const letter = face.blank ? `blank as ${face.letter}` : face.letter;
  const text = {
    down: face.sealed ? "sealed" : "face down",
    pencilled: `${letter}, pencilled in`,
    peek: `${letter}, face down`,
    up: `${letter}`,
    placed: `${letter}, placed`,
  }[face.side];
  return face.ring ? `${text}, not ${[...face.ring].join(" ")}` : text;
}

/** A tile one em wide. It drops or flips into place after `delay` milliseconds. */
export const BoardTile = memo(({ delay = 0, ...face }: Face & { delay?: number }) => {
  return (
    <span
      class={classes(
        "w-tile",
        `w-tile-${face.side}`,
        face.ring && "w-tile-ringed",
        face.sealed && "w-tile-sealed",
      )}
      style={{ animationDelay: `${delay}ms` }}
      aria-hidden="true"
    >
      {face.letter && <b>{face.letter}</b>}
      {face.blank && <i class="w-tile-blank" />}
      {face.points !== undefined && <small data-points={face.points} />}
      {face.evidence && <EvidenceIcon kind={face.evidence} />}
    </span>
  );
});
