import type { RoomView } from "./protocol.ts";

/** The same for two views just when the game has not moved on. Drafts last as long as it does. */
export function momentOf({ phase, moment }: RoomView): string {
  return `${moment.match} ${phase} ${moment.round} ${moment.stage}`;
}
