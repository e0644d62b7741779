/** The page that asks for a name. */

import { useEffect, useState } from "preact/hooks";
import { findRoom, isNotFound } from "../../net/api.ts";
import type { RoomInfo } from "../../net/protocol.ts";
import type { Status } from "../../net/socket/visit.ts";
import { OnYourOwn } from "../../room/daily/links.tsx";
import { stay, stepOut } from "../../room/entering/stay.ts";
import { TileWord } from "../../ui/art/tile.tsx";
import { Loading, Page } from "../../ui/frames/page.tsx";
import { type Loaded, useLoad } from "../../ui/loading/load.ts";
import { concealRoute } from "../../ui/browser/router.ts";
import { CATALOGUE } from "../registry.ts";
import "./door.css";
import { NameForm } from "./name-form.tsx";
import { Namesake } from "./namesake.tsx";
import { NoRoom } from "./no-room.tsx";

const LOOK_AGAIN_MS = 3000;

/** `status` is that of the attempt to join, if there has been one. */
export function Door({ code, status }: { code: string; status?: Status }) {
  const { value: room, problem, retry } = useRoomInfo(code);
  const poster = CATALOGUE.poster(room?.game);
  useEffect(() => CATALOGUE.preload(room?.game), [room?.game]);
  useEffect(() => room && concealRoute(room.code_hidden ?? false), [room?.code_hidden, !room]);

  // The question stays up through the attempts that answer it.
  const [inUse, setInUse] = useState<string | null>(null);
  const asked = status?.is === "ended" && status.code === "is_that_you";
  const namesake = asked ? stay.peek()?.greeting.name ?? null : inUse;
  useEffect(() => setInUse(namesake), [namesake]);
  const back = () => {
    stepOut();
    setInUse(null);
  };

  if (problem) return <NoRoom code={code} problem={problem} onRetry={retry} />;
  if (!room) return <Loading />;
  return (
    <Page title="Join" mood={poster?.mood}>
      {namesake
        ? <Namesake key={namesake} room={room} name={namesake} status={status} onBack={back} />
        : (
          <>
            <section class="poster">
              {poster && <poster.Art />}
              <div class="poster-body">
                {!room.code_hidden && (
                  <p class="eyebrow join-room">
                    Room <TileWord word={room.code} />
                  </p>
                )}
                <h1>{poster?.title}</h1>
                <NameForm room={room} status={status} />
              </div>
            </section>
            <OnYourOwn />
          </>
        )}
    </Page>
  );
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
