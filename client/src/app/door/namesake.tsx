import { Lock, Smartphone } from "lucide";
import { useState } from "preact/hooks";
import { NameField } from "../../room/entering/name-field.tsx";
import { stay, stepOut } from "../../room/entering/stay.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { type AttemptProps, isTrying, joinAs, Note, Progress } from "./attempt.tsx";
import { otherName } from "./other-name.ts";

interface NamesakeProps extends AttemptProps {
  /** The name that is in use. */
  name: string;
  onBack(): void;
}

/** Asks whether somebody has come back, or only shares a name with a player. */
export function Namesake({ room, name, status, onBack }: NamesakeProps) {
  const [other, setOther] = useState(otherName(name));
  const trying = isTrying(status);
  const claiming = stay.value?.greeting.ask === false;
  const refusal = status?.is === "ended" && status.code !== "is_that_you" ? status : null;

  function submit(event: Event) {
    event.preventDefault();
    if (!trying) joinAs(room, other);
  }

  return (
    <section class="card stack namesake">
      <h1 tabIndex={-1} ref={takeFocus}>
        <bdi>{name}</bdi> is already here. Is that you?
      </h1>
      <Button size="large" disabled={trying} onClick={() => joinAs(room, name, { ask: false })}>
        {trying && claiming ? "Asking for your seat…" : "Yes, that’s me"}
      </Button>
      <Progress status={status} />
      {claiming && (refusal?.code === "name_taken"
        ? (
          <Note icon={Smartphone}>
            That seat is open on another phone. If it’s yours, choose <b>Move to another phone</b>
            {" "}
            in its menu, or close the game there and try again.
          </Note>
        )
        : <Refusal problem={refusal} />)}
      {room.locked
        ? !trying && <Note icon={Lock}>Someone else? Ask the host to unlock the room.</Note>
        : (
          <form class="join-form" onSubmit={submit}>
            <NameField
              label="No? Take another name"
              name={other}
              onChange={setOther}
              readOnly={trying}
            />
            {!claiming && <Refusal problem={refusal} />}
            <Button type="submit" kind="primary" size="large" disabled={trying}>
              <bdi>Join as {other.trim() || "…"}</bdi>
            </Button>
          </form>
        )}
      <Button kind="quiet" onClick={trying ? stepOut : onBack}>{trying ? "Cancel" : "Back"}</Button>
    </section>
  );
}

/** The form that had the focus has gone, and a screen reader should read what took its place. */
function takeFocus(heading: HTMLElement | null): void {
  heading?.focus();
}
