import { CloudOff, RotateCw } from "lucide";
import type { ComponentChildren } from "preact";
import { GAMES } from "../app/registry.ts";
import { Button } from "../ui/controls/button.tsx";
import { Loading, Message } from "../ui/frames/page.tsx";
import { useLoad } from "../ui/loading/load.ts";
import type { GameModule } from "./game.ts";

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

/** Fetches a game's code, and then shows what `children` makes of it. */
export function WithGame(
  { kind, children }: { kind: string; children(game: GameModule): ComponentChildren },
) {
  const { value, problem } = useLoad(async () => (await GAMES[kind]!.load()).default, kind);
  if (problem) return <Broken />;
  return value ? <>{children(value)}</> : <Loading />;
}
