import { Armchair } from "lucide";
import { useState } from "preact/hooks";
import { useCatalogue } from "../../room/catalogue.ts";
import { Awaited, Button, Confirm, count, list, mention, Refusal, Switch } from "../../ui/kit.ts";
import { usePolled } from "../../ui/loading/polled.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import { ago } from "../../ui/wording.ts";
import { rooms, server } from "./api.ts";
import { LOOK_EVERY_MS, Panel } from "./panel.tsx";
import type { OpenRoom, ServerState } from "./protocol.ts";

const PHASES = { lobby: "in the lobby", playing: "playing", over: "finished" };
const MOST_NAMED = 5;

interface RoomsProps {
  family: boolean;
  onFamily(state: ServerState): void;
}

export function Rooms({ family, onFamily }: RoomsProps) {
  const open = usePolled(rooms.read, 3 * LOOK_EVERY_MS);
  const request = useRequest();
  const [closing, setClosing] = useState<string | null>(null);
  return (
    <Panel icon={Armchair} title="Rooms" about="An idle room closes by itself after a day.">
      <Switch
        label="Family mode in new rooms"
        hint="Hides rude words that players type. A room’s host can still change it."
        value={family}
        onChange={(on) => request.run(server.set("family", on), onFamily)}
      />
      <Awaited of={open}>
        {({ rooms, more }) => (
          <ul class="console-list">
            {rooms.map((room) => (
              <Room
                key={room.code}
                room={room}
                onClose={() => setClosing(room.code)}
              />
            ))}
            {rooms.length === 0 && <li class="soft">No room is open.</li>}
            {more && <li class="soft">These are the latest {rooms.length}.</li>}
          </ul>
        )}
      </Awaited>
      <Refusal problem={request.problem} />
      {closing && (
        <Confirm
          title={`Close ${closing}?`}
          action="Close the room"
          danger
          onConfirm={() => request.run(rooms.close(closing), open.set)}
          onClose={() => setClosing(null)}
        >
          Everyone is sent away, and its code stops working. Finished games keep their replays.
        </Confirm>
      )}
    </Panel>
  );
}

function Room({ room, onClose }: { room: OpenRoom; onClose(): void }) {
  const { code, people, connected } = room;
  const named = people.slice(0, MOST_NAMED).map((name) => mention({ name }));
  if (people.length > MOST_NAMED) named.push(count(people.length - MOST_NAMED, "other"));
  return (
    <li>
      <div>
        <strong>{code}</strong> {useCatalogue().title(room.game)}, {PHASES[room.phase]}
        <small>
          {list(named) || "Nobody yet"} · {connected ? `${connected} here` : ago(room.changed_at)}
        </small>
      </div>
      <Button size="small" aria-label={`Close ${code}`} onClick={onClose}>Close</Button>
    </li>
  );
}
