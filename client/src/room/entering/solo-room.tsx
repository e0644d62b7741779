import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Greeting } from "../../net/socket/visit.ts";
import { Room } from "../room.tsx";
import { useVisit } from "../use-visit.ts";
import { Departure } from "./departure.tsx";

interface SoloRoomProps {
  code: string;
  token: string;
  /** What to show in place of the news that the room has closed. */
  ifClosed?: ComponentChildren;
}

/** A room for one, such as a daily's. It has its own socket, so a place at a table is kept. */
export function SoloRoom({ code, token, ifClosed }: SoloRoomProps) {
  const greet = (): Greeting => ({ type: "join", token });
  const [greeting, setGreeting] = useState(greet);
  const visit = useVisit(code, greeting);
  const status = visit?.status.value;
  if (status?.is === "ended" && status.how === "no room" && ifClosed) return <>{ifClosed}</>;
  if (status?.is === "ended") return <Departure {...status} onReturn={() => setGreeting(greet)} />;
  return visit && <Room visit={visit} />;
}
