/** What this viewer has been told of appeals. */

import type { AppealView, OwnView } from "../../net/protocol.ts";
import { isHost, type TableSeat } from "../game.ts";

export interface WordProps {
  seat: TableSeat;
  word: string;
}

export function ownWords(seat: TableSeat): Required<Pick<OwnView, "appeals" | "allowed_words">> {
  return { appeals: [], allowed_words: [], ...seat.view.value };
}

/** The appeals that this viewer, as host, has yet to rule on. */
export function waitingAppeals(seat: TableSeat): AppealView[] {
  return isHost(seat) ? ownWords(seat).appeals.filter(({ allowed }) => allowed === null) : [];
}

/** Null while an appeal waits, and undefined if there has been none. */
export function outcome({ seat, word }: WordProps): boolean | null | undefined {
  const { appeals, allowed_words } = ownWords(seat);
  if (isHost(seat)) return allowed_words.includes(word) || undefined;
  return appeals.find((each) => each.player === seat.me && each.word === word)?.allowed;
}
