import { Trophy } from "lucide";
import { useState } from "preact/hooks";
import { NameField } from "../../room/entering/name-field.tsx";
import { Awaited, Button, Confirm, count, Dialog, mention, Refusal } from "../../ui/kit.ts";
import { usePolled } from "../../ui/loading/polled.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import { ago } from "../../ui/wording.ts";
import { names } from "./api.ts";
import { LOOK_EVERY_MS, Panel } from "./panel.tsx";
import type { BoardName, BoardNames } from "./protocol.ts";

type Change = "rename" | "remove" | "release";

const EFFECTS = {
  remove:
    "It comes off every leaderboard, its streaks are lost, and nobody can use it again until you release it. This cannot be undone.",
  release: "The next device to play under it gets it. Its past places stay as they are.",
};
const LABELS = { rename: "Rename", remove: "Remove", release: "Release" };

export function Names() {
  const [search, setSearch] = useState("");
  const found = usePolled(() => names.read(search), 15 * LOOK_EVERY_MS, search);
  const request = useRequest();
  const [chosen, choose] = useState<{ name: string; how: Change } | null>(null);
  const close = () => choose(null);
  return (
    <Panel
      icon={Trophy}
      title="Leaderboard names"
      about="In the dailies, a name belongs to the device that first used it."
    >
      <input
        class="field"
        type="search"
        dir="auto"
        aria-label="Find a name"
        placeholder="Find a name"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Awaited of={found}>
        {({ names, more }) => (
          <ul class="console-list">
            {names.map((each) => (
              <Name
                key={each.name}
                {...each}
                onChoose={(how) => choose({ name: each.name, how })}
              />
            ))}
            {names.length === 0 && <li class="soft">{search ? "No such name." : "None yet."}</li>}
            {more && <li class="soft">Search to find the others.</li>}
          </ul>
        )}
      </Awaited>
      <Refusal problem={request.problem} />
      {chosen?.how === "rename" && (
        <Renaming name={chosen.name} search={search} onDone={found.set} onClose={close} />
      )}
      {chosen && chosen.how !== "rename" && (
        <Confirm
          title={`${LABELS[chosen.how]} ${mention(chosen)}?`}
          action={`${LABELS[chosen.how]} the name`}
          danger={chosen.how === "remove"}
          onConfirm={() =>
            request.run(names.change(chosen.how, { name: chosen.name }, search), found.set)}
          onClose={close}
        >
          {EFFECTS[chosen.how]}
        </Confirm>
      )}
    </Panel>
  );
}

function Name(
  { name, goes, last_played, state, onChoose }: BoardName & { onChoose(how: Change): void },
) {
  const changes: Change[] = state === "barred" ? [] : ["rename", "remove"];
  if (state !== "free") changes.push("release");
  const played = last_played === null ? [] : [count(goes, "go", "goes"), ago(last_played)];
  const standing = { held: [], free: ["released"], barred: ["nobody may use it"] }[state];
  return (
    <li>
      <div>
        <strong dir="auto">{name}</strong>
        <small>{[...played, ...standing].join(" · ")}</small>
      </div>
      {changes.map((how) => (
        <Button
          key={how}
          size="small"
          kind="quiet"
          aria-label={`${LABELS[how]} ${name}`}
          onClick={() => onChoose(how)}
        >
          {LABELS[how]}
        </Button>
      ))}
    </li>
  );
}

interface RenamingProps {
  name: string;
  search: string;
  onDone(found: BoardNames): void;
  onClose(): void;
}

function Renaming({ name, search, onDone, onClose }: RenamingProps) {
  const [to, setTo] = useState("");
  const request = useRequest();

  function submit(event: Event) {
    event.preventDefault();
    request.run(names.change("rename", { name, to }, search), (found) => {
      onDone(found);
      onClose();
    });
  }
  return (
    <Dialog title={`Rename ${mention({ name })}`} onClose={onClose}>
      <form class="join-form" onSubmit={submit}>
        <p class="soft">Its places and streaks stay. Nobody can use the old name again.</p>
        <NameField label="New name" name={to} onChange={setTo} readOnly={request.busy} />
        <Refusal problem={request.problem} />
        <Button type="submit" kind="primary" disabled={request.busy}>Rename</Button>
      </form>
    </Dialog>
  );
}
