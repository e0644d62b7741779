import { CloudOff, Search } from "lucide";
import { isNotFound } from "../../net/api.ts";
import type { Problem } from "../../net/protocol.ts";
import { Message } from "../../ui/frames/page.tsx";
import { CodeForm } from "./code-form.tsx";

export function UnknownCode({ code, page }: { code: string; page?: "join" | "tv" }) {
  return (
    <Message
      icon={Search}
      title="No room has that code"
      text="Check it against the shared screen or the host’s phone. A room closes after a day without play, so you may need a new one."
    >
      <CodeForm label="Try another code" initial={code} page={page} />
    </Message>
  );
}

/** Why a room could not be looked up. */
export function NoRoom(
  { code, problem, onRetry }: { code: string; problem: Problem; onRetry(): void },
) {
  if (isNotFound(problem)) return <UnknownCode code={code} />;
  return (
    <Message icon={CloudOff} title="Can’t open the room" text={problem.message} onRetry={onRetry} />
  );
}
