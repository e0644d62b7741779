/** `practice/KIND` begins a drill, and becomes `practice/KIND/CODE`, which a reload finds again. */

import { Dumbbell } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { DRILL, drillPath, DRILLS, type Kind } from "../games/letters-numbers/practice/listing.ts";
import { lastKind, startDrill } from "../games/letters-numbers/practice/starting.ts";
import { findTicket } from "../net/tickets.ts";
import { SoloRoom } from "../room/entering/solo-room.tsx";
import { Loading, Message } from "../ui/frames/page.tsx";
import { LinkButton, useLoad } from "../ui/kit.ts";
import { navigate } from "../ui/browser/router.ts";
import { CATALOGUE } from "./registry.ts";

export default function PracticePage({ rest }: { rest: string }) {
  const [typed = "", code = ""] = rest.split("/");
  const [ticket] = useState(() => findTicket(code));
  const kind = typed ? findKind(typed) : lastKind.peek();
  if (!kind) {
    return (
      <Message icon={Dumbbell} title="Nothing to practise" text="There is no drill of that name.">
        {DRILLS.map(({ value, label }) => (
          <LinkButton key={value} href={drillPath(value)}>{label}</LinkButton>
        ))}
      </Message>
    );
  }
  const fresh = <Start kind={kind} />;
  return ticket?.game === DRILL ? <SoloRoom {...ticket} ifClosed={fresh} /> : fresh;
}

function findKind(typed: string): Kind | undefined {
  return DRILLS.find(({ value, label }) =>
    [value, label.toLowerCase()].includes(typed.toLowerCase())
  )?.value;
}

function Start({ kind }: { kind: Kind }) {
  // The clock starts when the room is joined, so its screens must have come by then.
  const start = () => Promise.all([startDrill(kind), CATALOGUE.load(DRILL)]);
  const { value: [code] = [], problem, retry } = useLoad(start, kind);
  useEffect(() => void (code && navigate(`${drillPath(kind)}/${code}`, { replace: true })), [code]);
  if (!problem) return <Loading />;
  return (
    <Message icon={Dumbbell} title="Practice didn’t start" text={problem.message} onRetry={retry} />
  );
}
