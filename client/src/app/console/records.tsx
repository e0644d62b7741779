import { KeyRound } from "lucide";
import { useState } from "preact/hooks";
import { Button, Confirm, count, mention, Refusal } from "../../ui/kit.ts";
import { usePolled } from "../../ui/loading/polled.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import { ago } from "../../ui/wording.ts";
import { requests } from "./api.ts";
import { LOOK_EVERY_MS, Panel } from "./panel.tsx";
import type { JoinRequest, Outline } from "./protocol.ts";

/** It shows only while somebody is asking. */
export function LostRecords() {
  const waiting = usePolled(requests.read, 3 * LOOK_EVERY_MS);
  const request = useRequest();
  const [joining, setJoining] = useState<JoinRequest | null>(null);
  if (!waiting.value?.requests.length) return null;
  return (
    <Panel
      icon={KeyRound}
      title="Lost records"
      about="Anybody can ask for any name. Join only the code that its real owner shows you."
    >
      <ul class="console-list">
        {waiting.value.requests.map((each) => (
          <li key={each.code}>
            <div>
              <strong>{each.code}</strong> asks to be {mention(each)}
              <small>{ago(each.asked_at)}</small>
            </div>
            <Button
              size="small"
              kind="quiet"
              aria-label={`Refuse ${each.code}`}
              onClick={() => request.run(requests.refuse(each.code), waiting.set)}
            >
              Refuse
            </Button>
            <Button size="small" aria-label={`Join ${each.code}`} onClick={() => setJoining(each)}>
              Join
            </Button>
          </li>
        ))}
      </ul>
      <Refusal problem={request.problem} />
      {joining && (
        <Confirm
          title={`Give ${joining.code} the record of ${mention(joining)}?`}
          action="Join the records"
          onConfirm={() => request.run(requests.join(joining.code), waiting.set)}
          onClose={() => setJoining(null)}
        >
          <div class="stack">
            <p>The lost record has {outline(joining.lost)}.</p>
            <p>The asking device has {outline(joining.present)}, which it keeps.</p>
            <p>This cannot be undone.</p>
          </div>
        </Confirm>
      )}
    </Panel>
  );
}

function outline({ totals, last_at }: Outline): string {
  if (last_at === null) return "nothing finished";
  const matches = count(totals.matches, "match", "matches");
  const dailies = count(totals.dailies, "daily", "dailies");
  return `${matches}, ${dailies} and ${count(totals.drills, "drill")}, the last ${ago(last_at)}`;
}
