import { useState } from "preact/hooks";
import { asProblem, createRoom } from "../../net/api.ts";
import type { Problem } from "../../net/protocol.ts";
import { navigate } from "../../ui/browser/router.ts";

/** Open a new room and go to it, as a player ("join") or as its shared screen ("tv"). */
export function useNewRoom() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  async function start(game: string, page: "join" | "tv") {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    try {
      const { code } = await createRoom({ game });
      navigate(`${page}/${code}`);
    } catch (error) {
      setProblem(asProblem(error));
    }
    setBusy(false);
  }
  return { start, problem };
}
