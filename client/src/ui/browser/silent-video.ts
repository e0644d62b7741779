/** In a module of its own, so that only a browser with no wake lock fetches it. */

import NoSleep from "nosleep.js";

// Its types describe a default export that Deno looks for one level further down.
export const SilentVideo = NoSleep as unknown as typeof NoSleep.default;
