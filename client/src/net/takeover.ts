import type { OwnView, RoomView, TakeoverView } from "./protocol.ts";

/** What another device did with this viewer's seat, if they have won it back and not yet read it. */
export function takeoverIn(view: RoomView & Partial<OwnView>): TakeoverView | undefined {
  return view.takeover ?? undefined;
}
