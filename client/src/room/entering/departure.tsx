import { DoorOpen, KeyRound, Link2Off, MonitorSmartphone, Smartphone, UserX } from "lucide";
import { useEffect } from "preact/hooks";
import type { Ending } from "../../net/socket/visit.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Message } from "../../ui/frames/page.tsx";
import { navigate } from "../../ui/browser/router.ts";

interface DepartureProps {
  how: Ending | "not moved";
  /** The server's reason. */
  message: string;
  /** Begin another visit to the same room. */
  onReturn(): void;
  /** The two ways to settle who has a seat. Only at a table can somebody else have it. */
  contest?: { takeBack(): void; giveUp(): void };
}

/** Why a visit is over, and the way back in where there is one. */
export function Departure({ how, message, onReturn, contest }: DepartureProps) {
  useEffect(() => {
    if (how === "left") navigate("", { replace: true });
  }, [how]);

  const back = (label: string, onClick = onReturn) => (
    <Button kind="primary" size="large" onClick={onClick}>{label}</Button>
  );
  switch (how) {
    case "left":
      return null;
    case "replaced":
      return contest
        ? (
          <Message
            icon={KeyRound}
            title="Your seat is in use"
            text={`${message} If that isn’t you, take it back, and see what was sent in your name.`}
          >
            {back("Take my seat back", contest.takeBack)}
            <Button onClick={contest.giveUp}>That’s my new phone</Button>
          </Message>
        )
        : (
          <Message icon={MonitorSmartphone} title="Playing somewhere else" text={message}>
            {back("Play here")}
          </Message>
        );
    case "moved":
      return (
        <Message
          icon={Smartphone}
          title="Your seat has moved"
          text="Carry on with your other phone. This one has forgotten the seat, so you can put it away."
        >
          <Button onClick={onReturn}>Join as someone else</Button>
        </Message>
      );
    case "not moved":
      return (
        <Message icon={Link2Off} title="The seat didn’t move" text={message}>
          {back("Go to the room")}
        </Message>
      );
    case "seat lost":
      return (
        <Message icon={UserX} title="You’ve lost your seat" text={message}>
          {back("Join again")}
        </Message>
      );
    case "no room":
      return <Message icon={DoorOpen} title="This room has closed" text={message} />;
    case "refused":
      return (
        <Message icon={DoorOpen} title="You can’t come in" text={message}>
          {back("Try again")}
        </Message>
      );
  }
}
