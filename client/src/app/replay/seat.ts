import { computed, type ReadonlySignal } from "@preact/signals";
import type { TableSeat, TableView } from "../../room/game.ts";
import { type Timeline, viewOf } from "./timeline.ts";

/**
 * What `player` saw at `time`, as a seat that takes no input. Every view goes through `filter`.
 *
 * Its signals change only when that player's screen did, however often the time does.
 */
export function replaySeat(
  timeline: Timeline,
  player: string,
  time: ReadonlySignal<number>,
  filter: (view: TableView) => TableView = (view) => view,
): TableSeat {
  const scene = computed(() => timeline.sceneAt(time.value));
  const draftBy = (author: string) => computed(() => timeline.draftAt(time.value, author, player));
  const everyDraft = timeline.players.map(({ id }) => draftBy(id));
  const own = draftBy(player);
  return {
    me: player,
    live: false,
    view: computed(() => filter(viewOf(scene.value, player))),
    drafts: computed(() =>
      Object.fromEntries(
        everyDraft.flatMap(({ value }) => value ? [[value.player, value.draft]] : []),
      )
    ),
    preview: computed(() =>
      own.value?.preview == null ? null : { draft: own.value.draft, preview: own.value.preview }
    ),
    now: () => timeline.replay.started_at + time.peek(),
    send: () => Promise.resolve(null),
    draft() {},
  };
}
