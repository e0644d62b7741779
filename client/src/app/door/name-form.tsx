import { Eye, Lock, Tv } from "lucide";
import { useState } from "preact/hooks";
import { NameField, playerName } from "../../room/entering/name-field.tsx";
import { stepOut } from "../../room/entering/stay.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { type AttemptProps, isTrying, joinAs, Note, Progress } from "./attempt.tsx";

export function NameForm({ room, status }: AttemptProps) {
  const [name, setName] = useState(playerName.peek());
  const trying = isTrying(status);

  function submit(event: Event) {
    event.preventDefault();
    if (!trying) joinAs(room, name);
  }

  return (
    <form class="join-form" onSubmit={submit}>
      {room.locked
        ? (
          <Note icon={Lock}>
            This room is locked to new players. Still have a seat? Use the same name. Otherwise ask
            the host to unlock it.
          </Note>
        )
        : room.phase === "playing" && (
          <p class="soft">
            The game has begun, but you can still join. Already have a seat? Use the same name.
          </p>
        )}
      <NameField eager name={name} onChange={setName} readOnly={trying} />
      <Refusal problem={status?.is === "ended" ? status : null} />
      <Progress status={status} />
      <Button type="submit" kind="primary" size="large" disabled={trying}>
        {trying ? "Joining…" : "Join"}
      </Button>
      {trying ? <Button kind="quiet" onClick={stepOut}>Cancel</Button> : (
        <div class="join-others">
          <LinkButton kind="quiet" size="small" icon={Eye} href={`join/${room.code}?watch`}>
            Just watch
          </LinkButton>
          <LinkButton kind="quiet" size="small" icon={Tv} href={`tv/${room.code}`}>
            Shared screen
          </LinkButton>
        </div>
      )}
    </form>
  );
}
