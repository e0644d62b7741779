/** Only a host needs the set-up's code. */

import { onDemand } from "../../../ui/kit.ts";

export const SetUp = onDemand(async () => (await import("./dialog.tsx")).SetUp);
