import { useId, useState } from "preact/hooks";
import { findRoom, Refused } from "../../net/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { navigate } from "../../ui/browser/router.ts";
import "./code-form.css";
import { useRequest } from "../../ui/loading/requesting.ts";
import { readCode } from "./code.ts";

const NO_CODE = new Refused("no_code", "Type the code from the shared screen or the host’s phone.");

interface CodeFormProps {
  label: string;
  initial?: string;
  /** The page that a good code leads to. */
  page?: "join" | "tv";
}

/** One box for any room's code. A wrong code stays in the box, with the reason under it. */
export function CodeForm({ label, initial = "", page = "join" }: CodeFormProps) {
  const [typed, setTyped] = useState(initial);
  const { run, problem } = useRequest();
  const id = useId();

  function submit(event: Event) {
    event.preventDefault();
    const code = readCode(typed);
    run(
      code ? findRoom(code) : Promise.reject(NO_CODE),
      (room) => navigate(`${page}/${room.code}`),
    );
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <label class="eyebrow" for={id}>{label}</label>
      <div class="code-form-row">
        <input
          id={id}
          class="field"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          placeholder="Room code"
          maxLength={200}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={problem !== null}
        />
        <Button type="submit" kind="primary" size="large">{page === "tv" ? "Show" : "Join"}</Button>
      </div>
      <Refusal problem={problem} />
    </form>
  );
}
