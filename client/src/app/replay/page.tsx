import { computed, useComputed, useSignal } from "@preact/signals";
import { ArrowLeft, Clapperboard, FastForward, House } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import { fetchReplay } from "../../net/api.ts";
import type { Replay, ReplayedDaily } from "../../net/protocol.ts";
import { deviceSecret } from "../../net/device.ts";
import { tickets } from "../../net/tickets.ts";
import { stay } from "../../room/entering/stay.ts";
import type { GameModule, TableView } from "../../room/game.ts";
import { WithGame } from "../../room/with-game.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { classes } from "../../ui/classes.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/options.tsx";
import { ShareButton } from "../../ui/controls/share.tsx";
import { Loading, Message } from "../../ui/frames/page.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { useSetting } from "../../ui/browser/mood.ts";
import { span } from "../../ui/wording.ts";
import { CATALOGUE } from "../registry.ts";
import { EmbargoNote, NotYet, useEmbargo } from "./embargo.tsx";
import { Edit } from "./idle.ts";
import "./notes.css";
import { Phones } from "./phones.tsx";
import { Playback } from "./playback.ts";
import "./replay.css";
import { replaySeat } from "./seat.ts";
import { Timeline, viewOf } from "./timeline.ts";
import { Transport } from "./transport.tsx";

/** A hidden page gets no frames, and should not leap ahead when it is seen again. */
const LONGEST_FRAME_MS = 500;

export default function ReplayPage({ rest: id }: { rest: string }) {
  const token = tickets().find((ticket) => ticket.replay === id)?.token ?? deviceSecret();
  const { value: replay, problem, retry } = useLoad(() => fetchReplay(id, token), id);
  const isDaily = CATALOGUE.dailies.some(({ game }) => game === replay?.game);
  const embargo = useEmbargo(isDaily || problem?.code === "forbidden" ? id : null);
  if (problem && embargo) return <NotYet embargo={embargo} onOpen={retry} />;
  if (problem && embargo === null) {
    return (
      <Message
        icon={Clapperboard}
        title="Can’t show this replay"
        text={problem.message}
        onRetry={retry}
      />
    );
  }
  if (!replay) return <Loading />;
  return (
    <WithGame kind={replay.game}>
      {(game) => <Cinema game={game} replay={replay} embargo={embargo} />}
    </WithGame>
  );
}

interface CinemaProps {
  game: GameModule;
  replay: Replay;
  embargo?: ReplayedDaily | null;
}

function Cinema({ game, replay, embargo }: CinemaProps) {
  useSetting(`Replay of ${game.title}`, game.mood);
  const edit = useMemo(() => new Edit(replay), [replay]);
  const playback = usePlayback(edit.duration);
  const toggled = useSignal(false);
  const toggle = game.replayToggle;

  const { screens, chapters, final } = useMemo(() => {
    const timeline = new Timeline(replay);
    const time = computed(() => edit.gameTime(playback.time.value));
    const ending = timeline.sceneAt(Infinity);
    const name = (view: TableView) =>
      view.phase === "over" ? "The end" : game.roundName?.(view) ?? `Round ${view.moment.round}`;
    return {
      final: ending.public,
      chapters: timeline.chapters().map((scene) => ({
        at: edit.playedAt(scene.at),
        name: name(scene.public),
      })),
      screens: timeline.players.map((player) => ({
        player,
        seat: replaySeat(
          timeline,
          player.id,
          time,
          (view) => toggle && toggled.value ? toggle.apply(view, viewOf(ending, player.id)) : view,
        ),
      })),
    };
  }, [game, replay]);

  return (
    <div class="replay">
      <header class={classes("replay-bar", toggle && "replay-bar-crowded")}>
        <WayOut replay={replay.id} />
        <div class="replay-title">
          <h1>{game.title}</h1>
          <p class="eyebrow">
            Replay · {new Date(replay.started_at).toLocaleDateString(undefined, {
              day: "numeric",
              month: "short",
              year: "numeric",
            })}
          </p>
        </div>
        {toggle && (
          <Switch
            label={toggle.label}
            value={toggled.value}
            onChange={(on) => toggled.value = on}
          />
        )}
        <ShareButton
          round
          label="Share this replay"
          text={game.shareText(final)}
          path={`replay/${replay.id}`}
        />
      </header>
      <main class="replay-main">
        {embargo && <EmbargoNote embargo={embargo} />}
        <CutNote edit={edit} playback={playback} />
        <Phones screens={screens} />
        <Transport playback={playback} chapters={chapters} cuts={edit.cuts} />
      </main>
    </div>
  );
}

function CutNote({ edit, playback }: { edit: Edit; playback: Playback }) {
  const cut = useComputed(() => edit.cutAt(playback.time.value)).value;
  return cut
    ? (
      <p class="replay-cut">
        <Icon of={FastForward} /> {span(cut.skipped)} later
      </p>
    )
    : null;
}

/** Back to the room for someone who played in it, unless the bar above leads there. Else home. */
function WayOut({ replay }: { replay: string }) {
  const ticket = tickets().find((each) => each.replay === replay && each.code !== stay.value?.code);
  const label = ticket ? "Back to the game" : "Home";
  return (
    <LinkButton
      kind="quiet"
      class="button-round"
      icon={ticket ? ArrowLeft : House}
      href={ticket ? `join/${ticket.code}` : "./"}
    >
      <span class="visually-hidden">{label}</span>
    </LinkButton>
  );
}

function usePlayback(duration: number): Playback {
  const playback = useMemo(() => new Playback(duration), [duration]);
  const playing = playback.playing.value;
  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      playback.advance(Math.min(LONGEST_FRAME_MS, now - last));
      last = now;
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playback, playing]);
  return playback;
}
