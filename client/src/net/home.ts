/** What the links that this page shows are made from, besides its own address. */

import { signal } from "@preact/signals";

/** The server's address for distant friends, as it last said. */
export const friendsAddress = signal<string | null>(null);

/** Another of the server's addresses, chosen on this screen because phones could not connect. */
export const chosenAddress = signal<string | null>(null);
