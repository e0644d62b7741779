import { useAction } from "../../../room/kit.ts";
import type { Options } from "../protocol.ts";
import type { StudioSeat } from "../seat.ts";

/** The options, ways to change them, and the refusal to show beside those controls. */
export function useOptions(seat: StudioSeat) {
  const action = useAction(seat);
  const { options } = seat.view.value;
  const change = (changes: Partial<Options>) => action.send({ type: "options", options: changes });
  const bind = <Name extends keyof Options>(name: Name) => ({
    value: options[name],
    onChange: (value: Options[Name]) => change({ [name]: value }),
  });
  return { options, change, bind, busy: action.busy, problem: action.problem };
}
