import { useState } from "preact/hooks";
import { momentOf } from "../net/moment.ts";
import type { Problem } from "../net/protocol.ts";
import type { Command, Protocol, Seat } from "../net/seat.ts";

interface Action<P extends Protocol> {
  /** Resolves to true once the command is saved, or to false if it is refused. */
  send(command: Command<P>): Promise<boolean>;
  /** True while any command awaits its answer. */
  busy: boolean;
  /** The newest refusal, until the next command or the game moves on. Give it to `Refusal`. */
  problem: Problem | null;
  clear(): void;
}

/** Send commands for one control or group of controls, and keep their refusal beside them. */
export function useAction<P extends Protocol>(seat: Seat<P>): Action<P> {
  const [awaited, setAwaited] = useState(0);
  const [refusal, setRefusal] = useState<{ problem: Problem; moment: string } | null>(null);
  const moment = () => momentOf(seat.view.value);
  return {
    async send(command) {
      setRefusal(null);
      setAwaited((count) => count + 1);
      const problem = await seat.send(command);
      setAwaited((count) => count - 1);
      if (problem) setRefusal({ problem, moment: moment() });
      return problem === null;
    },
    busy: awaited > 0,
    problem: refusal && refusal.moment === moment() ? refusal.problem : null,
    clear: () => setRefusal(null),
  };
}
