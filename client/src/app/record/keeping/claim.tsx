/** Asking the server's owner for the record that holds a name. */

import { useEffect } from "preact/hooks";
import { fetchDailies } from "../../../room/daily/api.ts";
import { playerName } from "../../../room/entering/name-field.tsx";
import { Awaited, Dialog, Tile, useLoad } from "../../../ui/kit.ts";
import { navigate } from "../../../ui/browser/router.ts";
import { usePolled } from "../../../ui/loading/polled.ts";
import { claimName } from "../api.ts";
import "./claim.css";

const LOOK_EVERY_MS = 3000;

/** Leads on to the record by itself, once the owner has agreed. */
export function ClaimDialog({ name, onClose }: { name: string; onClose(): void }) {
  const claim = useLoad(() => claimName(name), name);
  const dailies = usePolled(() => fetchDailies({ name }), LOOK_EVERY_MS, name).value;
  const joined = claim.value && dailies?.name_is_taken === false;
  useEffect(() => {
    if (!joined) return;
    playerName.value = name;
    navigate("record");
  }, [joined]);

  return (
    <Dialog title="Get your record back" onClose={onClose}>
      <Awaited of={claim}>
        {({ code }) => (
          <>
            <p class="soft">Tell this code to whoever runs this server:</p>
            <p class="claim-code" role="img" aria-label={`Code ${[...code].join(" ")}`}>
              {[...code].map((letter, index) => <Tile key={index}>{letter}</Tile>)}
            </p>
            <p class="soft">
              They agree in their console, or run{" "}
              <code class="claim-command">parlour records join {code}</code>, and all that{" "}
              <b>
                <bdi>{name}</bdi>
              </b>{" "}
              has played comes here. The code lasts a week, and you need not keep this open.
            </p>
            <p class="soft">
              <small>
                Still have the other device? Choose <i>Move your record</i>{" "}
                there, and you need nobody’s help.
              </small>
            </p>
          </>
        )}
      </Awaited>
    </Dialog>
  );
}
