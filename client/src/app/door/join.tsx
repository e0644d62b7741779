/** A phone's way into a room: straight to its seat if it has one, and otherwise a name and a tap. */

import { useState } from "preact/hooks";
import { Departure } from "../../room/entering/departure.tsx";
import { SoloRoom } from "../../room/entering/solo-room.tsx";
import { comeBack, hasSeat, stay } from "../../room/entering/stay.ts";
import { Room } from "../../room/room.tsx";
import { Door } from "./door.tsx";
import { soloTicket } from "../side-trips/following.ts";

export function JoinPage({ code }: { code: string }) {
  const [solo] = useState(() => soloTicket(code));
  return solo ? <SoloRoom code={code} token={solo.token} /> : <TablePage code={code} />;
}

function TablePage({ code }: { code: string }) {
  const current = stay.value;
  if (!current || !hasSeat(current)) {
    return <Door code={code} status={current?.visit.status.value} />;
  }
  const { visit, greeting } = current;
  const status = visit.status.value;
  if (status.is !== "ended") return <Room visit={visit} />;
  if (status.how === "no room" && !visit.seat.value) return <Door code={code} />;
  return (
    <Departure
      {...status}
      how={greeting.move && status.how === "refused" ? "not moved" : status.how}
      onReturn={() => comeBack(code)}
      contest={{
        takeBack: () => comeBack(code, { ask: false }),
        giveUp: () => comeBack(code, { give_up: true }),
      }}
    />
  );
}
