import { useComputed } from "@preact/signals";
import { ChevronDown, Pause, Play, RotateCcw } from "lucide";
import { Icon } from "../../ui/art/icon.tsx";
import { IconButton } from "../../ui/controls/button.tsx";
import { useKeys } from "../../ui/controls/hardware-keys.ts";
import { Segmented } from "../../ui/controls/options.tsx";
import { clock } from "../../ui/wording.ts";
import { type Playback, SPEEDS } from "./playback.ts";
import { latest } from "./timeline.ts";

const SKIP_MS = 5000;
const SPEED_OPTIONS = SPEEDS.map((value) => ({ value, label: `${value}×` }));

interface Chapter {
  at: number;
  name: string;
}

interface TransportProps {
  playback: Playback;
  chapters: readonly Chapter[];
}

/** The controls of a replay. Space plays and pauses, and the arrow keys skip. */
export function Transport({ playback, chapters }: TransportProps) {
  const { time, playing, speed, duration } = playback;
  const chapter = useComputed(() => latest(chapters, time.value)).value;
  const finished = useComputed(() => time.value >= duration).value;

  useKeys((key) => {
    if (key !== " ") return skip(playback, key);
    playback.toggle();
    return true;
  });

  return (
    <section class="transport" aria-label="Replay controls">
      <IconButton
        kind="primary"
        icon={playing.value ? Pause : finished ? RotateCcw : Play}
        label={playing.value ? "Pause" : "Play"}
        means="play or pause"
        onClick={() => playback.toggle()}
      />
      <Scrubber playback={playback} chapters={chapters} />
      <label class="transport-rounds">
        <select
          aria-label="Jump to a round"
          value={chapter ? chapters.indexOf(chapter) : 0}
          onChange={(event) => playback.seek(chapters[event.currentTarget.selectedIndex]!.at)}
        >
          {chapters.map(({ name }, index) => <option key={index} value={index}>{name}</option>)}
        </select>
        <Icon of={ChevronDown} />
      </label>
      <Segmented
        bare
        label="Speed"
        options={SPEED_OPTIONS}
        value={speed.value}
        onChange={(value) => speed.value = value}
      />
    </section>
  );
}

function skip(playback: Playback, key: string): boolean {
  if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
  playback.seek(playback.time.peek() + (key === "ArrowLeft" ? -SKIP_MS : SKIP_MS));
  return true;
}

function Scrubber({ playback, chapters }: TransportProps) {
  const { duration } = playback;
  const time = Math.round(playback.time.value);
  const share = (at: number) => `${100 * at / Math.max(1, duration)}%`;
  return (
    <div class="scrubber">
      <span aria-hidden="true">{clock(time)}</span>
      <div class="scrubber-bar">
        <div class="scrubber-track" style={{ "--played": share(time) }}>
          {chapters.slice(1, -1).map(({ at }, index) => (
            <i key={index} style={{ left: share(at) }} />
          ))}
        </div>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`${clock(time)} of ${clock(duration)}`}
          min={0}
          max={duration}
          value={time}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
          onKeyDown={(event) => skip(playback, event.key) && event.preventDefault()}
        />
      </div>
      <span aria-hidden="true">{clock(duration)}</span>
    </div>
  );
}
