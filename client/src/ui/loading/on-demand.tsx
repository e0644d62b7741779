import type { ComponentType } from "preact";
import { Button } from "../controls/button.tsx";
import { useLoad } from "./load.ts";
import { useRecovery } from "./recovery.ts";

/**
 * A component whose code is fetched when it is first shown, or by `fetch` before that. If that
 * fails, it offers a retry.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { fetch(): Promise<unknown> } {
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async () => Loaded ??= await load();
  const Shown = (props: Props) => {
    const { problem, retry } = useLoad(fetch, load);
    useRecovery(problem !== undefined);
    if (Loaded) return <Loaded {...props} />;
    return problem ? <Button onClick={retry}>That did not load. Try again</Button> : null;
  };
  return Object.assign(Shown, { fetch });
}
