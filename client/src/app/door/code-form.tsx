import { useId, useState } from "preact/hooks";
import { asProblem, findRoom } from "../../net/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { navigate } from "../../ui/browser/router.ts";
import "./code-form.css";
import { readCode } from "./code.ts";

interface CodeFormProps {
  label: string;
  initial?: string;
  /** The page that a good code leads to. */
  page?: "join" | "tv";
}

/** One box for any room's code. A wrong code stays in the box, with the reason under it. */
export function CodeForm({ label, initial = "", page = "join" }: CodeFormProps) {
  const [typed, setTyped] = useState(initial);
  const [problem, setProblem] = useState<{ message: string } | null>(null);
  const id = useId();

  async function submit(event: Event) {
    event.preventDefault();
    const code = readCode(typed);
    if (!code) {
      return setProblem({ message: "Type the code from the shared screen or the host’s phone." });
    }
    setProblem(null);
    try {
      const room = await findRoom(code);
      navigate(`${page}/${room.code}`);
    } catch (error) {
      setProblem(asProblem(error));
    }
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
