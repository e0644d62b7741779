import { DoorOpen, MonitorSmartphone, UserX } from "lucide";
import { useEffect } from "preact/hooks";
import type { Ending } from "../../net/socket/visit.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Message } from "../../ui/frames/page.tsx";
import { navigate } from "../../ui/router.ts";

interface DepartureProps {
  how: Ending;
  /** The server's reason. */
  message: string;
  /** Begin another visit to the same room. */
  onReturn(): void;
}

/** Why a visit is over, and the way back in where there is one. */
export function Departure({ how, message, onReturn }: DepartureProps) {
  useEffect(() => {
    if (how === "left") navigate("", { replace: true });
  }, [how]);

  const back = (label: string) => (
    <Button kind="primary" size="large" onClick={onReturn}>{label}</Button>
  );
  switch (how) {
    case "left":
      return null;
    case "replaced":
      return (
        <Message icon={MonitorSmartphone} title="Playing somewhere else" text={message}>
          {back("Play here")}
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
