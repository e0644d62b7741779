import { createRoom } from "../../net/api.ts";
import { navigate } from "../../ui/browser/router.ts";
import { useRequest } from "../../ui/loading/requesting.ts";

/** Open a new room and go to it, as a player ("join") or as its shared screen ("tv"). */
export function useNewRoom() {
  const { run, busy, problem } = useRequest();

  function start(game: string, page: "join" | "tv") {
    if (!busy) run(createRoom({ game }), ({ code }) => navigate(`${page}/${code}`));
  }
  return { start, problem };
}
