import { CloudOff, RotateCw } from "lucide";
import { Button } from "../controls/button.tsx";
import { Loading, Message } from "../frames/page.tsx";
import { useRecovery } from "./recovery.ts";

/** For when part of the client fails to load or to draw. A fresh page is the cure for both. */
export function Broken() {
  return (
    <Message
      icon={CloudOff}
      title="That didn’t load"
      text="Check your connection, then reload. Any seat you have is kept."
    >
      <Button kind="primary" icon={RotateCw} onClick={() => location.reload()}>Reload</Button>
    </Message>
  );
}

/** In place of a page or a game whose code did not come. A shared screen has nobody to reload it. */
export function Unloaded() {
  return useRecovery(true) ? <Loading text="Looking for the server…" /> : <Broken />;
}
