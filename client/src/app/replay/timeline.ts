/** A replay, indexed so that any instant's screens can be found at once. */

import { momentOf } from "../../net/moment.ts";
import type { PlayerView, Replay, ReplayDraft } from "../../net/protocol.ts";
import type { TableView } from "../../room/game.ts";

/** Every screen as it stood from `at` until the next scene. */
interface Scene {
  at: number;
  public: TableView;
  private: Readonly<Record<string, object | undefined>>;
  /** When the game last moved on, which ended every draft made until then. */
  movedAt: number;
}

export class Timeline {
  readonly scenes: Scene[] = [];
  /** Everyone who had a seat at any time, or typed without one. People come first. */
  readonly players: PlayerView[];
  private readonly ownDrafts = new Map<string, ReplayDraft[]>();
  private readonly sharedDrafts = new Map<string, ReplayDraft[]>();

  constructor(readonly replay: Replay) {
    const seated = new Map<string, PlayerView>();
    let last: Scene | undefined;
    for (const { at, ...change } of replay.changes) {
      const view = { ...last?.public, ...change.public } as TableView;
      const movedAt = !last ? -1 : momentOf(view) === momentOf(last.public) ? last.movedAt : at;
      last = { at, public: view, private: { ...last?.private, ...change.private }, movedAt };
      this.scenes.push(last);
      view.players.forEach((player) => seated.set(player.id, { ...player, connected: true }));
    }
    for (const draft of replay.drafts) {
      file(this.ownDrafts, draft);
      if (draft.public || draft.teammates) file(this.sharedDrafts, draft);
    }
    const typists = this.scenes.flatMap((scene) => scene.public.watchers)
      .filter(({ id }) => this.ownDrafts.has(id));
    for (const player of typists) seated.set(player.id, { ...player, connected: true });
    this.players = [...seated.values()].sort((a, b) => Number(!!a.computer) - Number(!!b.computer));
  }

  sceneAt(time: number): Scene {
    return latest(this.scenes, time) ?? this.scenes[0]!;
  }

  /** The draft by `author` that `viewer` had on screen, if any. */
  draftAt(time: number, author: string, viewer: string): ReplayDraft | undefined {
    const drafts = (author === viewer ? this.ownDrafts : this.sharedDrafts).get(author);
    const draft = latest(drafts ?? [], time);
    const seen = author === viewer || draft?.public || draft?.teammates?.includes(viewer);
    return draft && seen && draft.at > this.sceneAt(time).movedAt ? draft : undefined;
  }

  /** The first scene of each round, and of the ending. */
  chapters(): Scene[] {
    return this.scenes.filter(({ public: view }, index) => {
      const before = this.scenes[index - 1]?.public;
      if (view.phase === "lobby") return false;
      return view.phase !== before?.phase || view.moment.round !== before.moment.round;
    });
  }
}

export function viewOf(scene: Scene, player: string): TableView {
  return { ...scene.public, ...scene.private[player] };
}

/** The last of `items`, which are in time order, that had happened by `time`. */
export function latest<T extends { at: number }>(items: readonly T[], time: number): T | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle]!.at <= time) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

function file(byPlayer: Map<string, ReplayDraft[]>, draft: ReplayDraft): void {
  const drafts = byPlayer.get(draft.player);
  if (drafts) drafts.push(draft);
  else byPlayer.set(draft.player, [draft]);
}
