import { useState } from "preact/hooks";
import type { Greeting } from "../../net/socket/visit.ts";
import { Departure } from "../../room/entering/departure.tsx";
import { Room } from "../../room/room.tsx";
import { useVisit } from "../../room/use-visit.ts";
import { UnknownCode } from "./no-room.tsx";

/** A room followed with no seat: as its shared screen, or on a watcher's phone. */
export function WatchPage({ code, shared }: { code: string; shared?: boolean }) {
  const [greeting, setGreeting] = useState<Greeting>({ type: "watch" });
  const visit = useVisit(code, code ? greeting : null);
  const unknown = <UnknownCode code={code} page={shared ? "tv" : "join"} />;
  if (!visit) return code ? null : unknown;
  const status = visit.status.value;
  if (status.is !== "ended") return <Room visit={visit} shared={shared} />;
  if (status.how === "no room" && !visit.seat.value) return unknown;
  return <Departure {...status} onReturn={() => setGreeting({ type: "watch" })} />;
}
