import { BookA, X } from "lucide";
import { useState } from "preact/hooks";
import { Awaited, Button, Confirm, Icon, Refusal } from "../../ui/kit.ts";
import { usePolled } from "../../ui/loading/polled.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import { dictionary } from "./api.ts";
import { Importing } from "./importing.tsx";
import { LOOK_EVERY_MS, Panel } from "./panel.tsx";
import type { Dictionary, Ruling } from "./protocol.ts";

export function Words() {
  const current = usePolled(dictionary.read, 15 * LOOK_EVERY_MS);
  const request = useRequest();
  const [resetting, setResetting] = useState(false);
  return (
    <Panel icon={BookA} title="Words" about="For new games. Those under way keep their own.">
      <Awaited of={current}>
        {(found) => (
          <>
            <p>
              <strong dir="auto">{found.name}</strong>: {found.words.toLocaleString("en")} words
            </p>
            <Importing onDone={current.set}>
              {found.imported && (
                <Button kind="quiet" onClick={() => setResetting(true)}>
                  Use the standard dictionary
                </Button>
              )}
            </Importing>
            <Refusal problem={request.problem} />
            <Rulings of={found} onChange={current.set} />
          </>
        )}
      </Awaited>
      {resetting && (
        <Confirm
          title="Use the standard dictionary?"
          action="Use it"
          onConfirm={() => request.run(dictionary.reset(), current.set)}
          onClose={() => setResetting(false)}
        >
          To have your list again, you would import its file again.
        </Confirm>
      )}
    </Panel>
  );
}

function Rulings({ of, onChange }: { of: Dictionary; onChange(changed: Dictionary): void }) {
  const [typed, setTyped] = useState("");
  const request = useRequest();
  const words = typed.split(/[\s,;]+/).filter(Boolean);
  const rule = (ruling: Ruling["ruling"]) =>
    request.run(dictionary.rule({ ruling, words }), (changed) => {
      setTyped("");
      onChange(changed);
    });
  const forget = (word: string) =>
    request.run(dictionary.rule({ ruling: "forget", words: [word] }), onChange);
  return (
    <>
      <div class="console-actions console-ruling">
        <input
          class="field"
          aria-label="Words to allow or ban"
          placeholder="Words to allow or ban"
          autocapitalize="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button disabled={!words.length} onClick={() => rule("allow")}>Allow</Button>
        <Button disabled={!words.length} onClick={() => rule("ban")}>Ban</Button>
      </div>
      <Refusal problem={request.problem} />
      <Ruled title="Allowed" words={of.allowed} onForget={forget} />
      <Ruled title="Banned" words={of.banned} onForget={forget} />
    </>
  );
}

function Ruled(
  { title, words, onForget }: { title: string; words: string[]; onForget(word: string): void },
) {
  if (words.length === 0) return null;
  return (
    <div class="console-actions" role="group" aria-label={title}>
      <span class="eyebrow">{title}</span>
      {words.map((word) => (
        <Button
          key={word}
          size="small"
          aria-label={`Forget ${word}`}
          onClick={() => onForget(word)}
        >
          {word} <Icon of={X} />
        </Button>
      ))}
    </div>
  );
}
