/** A viewer's place at one match. The next match gets another, so nothing crosses between them. */

import { type Signal, signal } from "@preact/signals";
import { momentOf } from "../moment.ts";
import type { DraftFrame, Problem, RoomView } from "../protocol.ts";
import type { Seat } from "../seat.ts";
import type { Ticket } from "../tickets.ts";
import { Throttle } from "./throttle.ts";

const DRAFT_EVERY_MS = 100;

/** What a sitting needs of the visit that it is part of. */
interface Channel {
  now(): number;
  send(command: { type: string }): Promise<Problem | null>;
  transmit(frame: DraftFrame): void;
  note(news: Partial<Ticket>): void;
}

export class Sitting {
  readonly seat: Seat;

  private readonly view: Signal<RoomView>;
  private readonly drafts = signal<Record<string, unknown>>({});
  private readonly preview = signal<{ draft: unknown; preview: unknown } | null>(null);
  private readonly typing = new Throttle<DraftFrame>(
    DRAFT_EVERY_MS,
    (frame) => this.channel.transmit(frame),
  );
  private over = false;

  /** `kept` is a draft from an earlier page. It is taken up only if the game has not moved on. */
  constructor(
    private readonly me: string | null,
    view: RoomView,
    private readonly channel: Channel,
    kept: Ticket["draft"],
  ) {
    this.view = signal(view);
    const draft = kept?.moment === momentOf(view) ? kept : null;
    if (me !== null && draft) this.setDraft(me, draft.value);
    channel.note({ game: view.game, phase: view.phase, replay: view.replay, draft });
    this.seat = {
      me,
      live: true,
      view: this.view,
      drafts: this.drafts,
      preview: this.preview,
      now: () => channel.now(),
      send: (command) => {
        // So that a replay shows the last keystroke before the move that it led to.
        this.typing.flush();
        return channel.send({ ...this.view.peek().moment, ...command });
      },
      draft: (draft) => this.type(draft),
    };
  }

  isAt({ moment }: RoomView): boolean {
    return moment.match === this.view.peek().moment.match;
  }

  /** Take a newer view of this match. */
  show(view: RoomView): void {
    const before = this.view.peek();
    this.view.value = view;
    if (momentOf(view) !== momentOf(before)) {
      this.typing.cancel();
      this.drafts.value = {};
      this.preview.value = null;
      this.channel.note({ phase: view.phase, replay: view.replay, draft: null });
    } else if (view.replay !== before.replay) this.channel.note({ replay: view.replay });
  }

  hearDraft(player: string, draft: unknown): void {
    if (player !== this.me) this.setDraft(player, draft);
  }

  /** A preview that outlives its draft is dropped. */
  hearPreview(draft: unknown, preview: unknown): void {
    if (this.ownDraft() !== undefined) this.preview.value = { draft, preview };
  }

  /** Send this player's draft, which a new socket has yet to hear. */
  sendDraft(): void {
    const draft = this.ownDraft();
    if (draft !== undefined) {
      this.typing.offer({ type: "draft", draft, ...this.view.peek().moment });
    }
  }

  /** The seat keeps its last view, takes no more drafts, and still names its match in commands. */
  close(): void {
    this.over = true;
    this.typing.cancel();
  }

  private type(draft: unknown): void {
    if (this.me === null || this.over) return;
    this.setDraft(this.me, draft);
    this.channel.note({ draft: { moment: momentOf(this.view.peek()), value: draft } });
    this.sendDraft();
  }

  private ownDraft(): unknown {
    return this.me === null ? undefined : this.drafts.peek()[this.me];
  }

  private setDraft(player: string, draft: unknown): void {
    this.drafts.value = { ...this.drafts.peek(), [player]: draft };
  }
}
