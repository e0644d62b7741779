import { Drawing } from "../../crossword/art/drawing.tsx";
import { PORTRAITS } from "../powers/portraits.ts";
import type { CaseView } from "../protocol.ts";
import "./likeness.css";

export function Likeness({ villain }: { villain: CaseView["villain"] }) {
  return (
    <svg class="w-likeness" viewBox="0 0 100 100" aria-hidden="true">
      <Drawing layers={PORTRAITS[villain]} />
    </svg>
  );
}
