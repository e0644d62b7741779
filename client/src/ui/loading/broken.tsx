import { CloudOff, RotateCw } from "lucide";
import { Button } from "../controls/button.tsx";
import { Message } from "../frames/page.tsx";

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
