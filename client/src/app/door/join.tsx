/** A phone's way into a room: straight to its seat if it has one, and otherwise a name and a tap. */

import { Eye, Tv } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { OnYourOwn } from "../../games/dailies/links.tsx";
import { findRoom, isNotFound } from "../../net/api.ts";
import type { RoomInfo } from "../../net/protocol.ts";
import type { Greeting, Status } from "../../net/socket/visit.ts";
import { findTicket } from "../../net/tickets.ts";
import { Departure } from "../../room/entering/departure.tsx";
import { NameField, playerName } from "../../room/entering/name-field.tsx";
import { Room } from "../../room/room.tsx";
import { useVisit } from "../../room/use-visit.ts";
import { TileWord } from "../../ui/art/tile.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Loading, Page } from "../../ui/frames/page.tsx";
import { type Loaded, useLoad } from "../../ui/loading/load.ts";
import { CATALOGUE } from "../registry.ts";
import "./join.css";
import { NoRoom } from "./no-room.tsx";

const LOOK_AGAIN_MS = 3000;

function byToken(code: string): Greeting | null {
  const ticket = findTicket(code);
  return ticket ? { type: "join", token: ticket.token } : null;
}

export function JoinPage({ code }: { code: string }) {
  const [greeting, setGreeting] = useState(() => byToken(code));
  const visit = useVisit(code, greeting);
  const status = visit?.status.value;
  const seated = Boolean(visit?.seat.value);
  const returning = greeting !== null && "token" in greeting;

  if (status?.is !== "ended") {
    if (visit && (seated || returning)) return <Room visit={visit} />;
    if (returning) return null;
  } else if (seated || (returning && status.how === "refused")) {
    return <Departure {...status} onReturn={() => setGreeting(byToken(code))} />;
  }
  return (
    <Door
      code={code}
      status={status}
      onJoin={(name) => setGreeting({ type: "join", name })}
      onCancel={() => setGreeting(null)}
    />
  );
}

interface FormProps {
  /** Of the attempt to join, if there has been one. */
  status?: Status;
  onJoin(name: string): void;
  onCancel(): void;
}

/** The room as it stands: its game may start, or change, while a name is being typed. */
function useRoomInfo(code: string): Loaded<RoomInfo> {
  const first = useLoad(() => findRoom(code), code);
  const [latest, setLatest] = useState<RoomInfo>();
  useEffect(() => {
    if (!first.value) return;
    const poll = setInterval(() => {
      if (document.hidden) return;
      // Every wrong code counts against this address, so a room that has closed is left alone.
      findRoom(code).then(setLatest, (error) => isNotFound(error) && clearInterval(poll));
    }, LOOK_AGAIN_MS);
    return () => clearInterval(poll);
  }, [first.value]);
  return { ...first, value: latest ?? first.value };
}

function Door({ code, ...form }: FormProps & { code: string }) {
  const { value: room, problem, retry } = useRoomInfo(code);
  const poster = CATALOGUE.poster(room?.game);
  useEffect(() => CATALOGUE.preload(room?.game), [room?.game]);

  if (problem) return <NoRoom code={code} problem={problem} onRetry={retry} />;
  if (!room) return <Loading />;
  return (
    <Page title="Join" mood={poster?.mood}>
      <section class="poster">
        {poster && <poster.Art />}
        <div class="poster-body">
          <p class="eyebrow join-room">
            Room <TileWord word={room.code} />
          </p>
          <h1>{poster?.title}</h1>
          <NameForm room={room} {...form} />
        </div>
      </section>
      <OnYourOwn />
    </Page>
  );
}

function NameForm({ room, status, onJoin, onCancel }: FormProps & { room: RoomInfo }) {
  const [name, setName] = useState(playerName.peek());
  const trying = status !== undefined && status.is !== "ended";

  function submit(event: Event) {
    event.preventDefault();
    if (trying) return;
    playerName.value = name.trim();
    onJoin(name);
  }

  return (
    <form class="join-form" onSubmit={submit}>
      {room.phase === "playing" && (
        <p class="soft">
          The game has begun, but you can still join. Been here already? Use the same name.
        </p>
      )}
      <NameField eager name={name} onChange={setName} readOnly={trying} />
      <Refusal problem={status?.is === "ended" ? status : null} />
      {status?.is === "waiting" && <p role="status">{status.message}</p>}
      {status?.is === "reconnecting" && <p role="status">Looking for the server…</p>}
      <Button type="submit" kind="primary" size="large" disabled={trying}>
        {trying ? "Joining…" : "Join"}
      </Button>
      {trying ? <Button kind="quiet" onClick={onCancel}>Cancel</Button> : (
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
