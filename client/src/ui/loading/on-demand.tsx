import type { ComponentType } from "preact";
import { Button } from "../controls/button.tsx";
import { useLoad } from "./load.ts";
import { useRecovery } from "./recovery.ts";

/** A component whose code is fetched when it is first shown. If that fails, it offers a retry. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { problem, retry } = useLoad(async () => Loaded ??= await load(), load);
    useRecovery(problem !== undefined);
    if (Loaded) return <Loaded {...props} />;
    return problem ? <Button onClick={retry}>That did not load. Try again</Button> : null;
  };
}
