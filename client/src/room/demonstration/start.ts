import { preference, recall, remember } from "../../net/storage.ts";
import { useAction } from "../action.ts";
import { members, type TableSeat, type TableView, useGame } from "../game.ts";

/** Whether this device, as the host, has a game demonstrated before its first match. */
export const demonstrations = preference("demonstrations", true);

export function noteSeen({ game }: TableView): void {
  remember(`seen.${game}`, true);
}

function isAloneAndHasSeen(view: TableView): boolean {
  const people = members(view).filter(({ computer }) => !computer);
  return people.length === 1 && recall(`seen.${view.game}`) !== null;
}

/** For a lobby's Start button. The room shows the game's demonstration first, if one is due. */
export function useStart(seat: TableSeat) {
  const { send, busy, problem } = useAction(seat);
  const game = useGame();
  function start(): void {
    const view = seat.view.peek();
    const wanted = game.demonstration && demonstrations.peek() && !isAloneAndHasSeen(view);
    send({ type: wanted && !view.demonstration ? "demonstrate" : "start" });
  }
  return { start, busy, problem };
}
