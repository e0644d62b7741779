import { useState } from "preact/hooks";
import type { Greeting } from "../../net/socket/visit.ts";
import { Room } from "../room.tsx";
import { useVisit } from "../use-visit.ts";
import { Departure } from "./departure.tsx";

/** A room for one, such as a daily's. It has its own socket, so a place at a table is kept. */
export function SoloRoom({ code, token }: { code: string; token: string }) {
  const greet = (): Greeting => ({ type: "join", token });
  const [greeting, setGreeting] = useState(greet);
  const visit = useVisit(code, greeting);
  const status = visit?.status.value;
  if (status?.is === "ended") return <Departure {...status} onReturn={() => setGreeting(greet)} />;
  return visit && <Room visit={visit} />;
}
