import { useComputed } from "@preact/signals";
import { ChevronDown, Pause, Play, RotateCcw } from "lucide";
import { Icon } from "../../ui/art/icon.tsx";
import { IconButton } from "../../ui/controls/button.tsx";
import { Segmented } from "../../ui/controls/options.tsx";
import { clock } from "../../ui/wording.ts";
import type { Cut } from "./idle.ts";
import { useTransportKeys } from "./keys.ts";
import { type Playback, SPEEDS } from "./playback.ts";
import { latest } from "./timeline.ts";

const SPEED_OPTIONS = SPEEDS.map((value) => ({ value, label: `${value}×` }));

interface Chapter {
  at: number;
  name: string;
}

interface TransportProps {
  playback: Playback;
  chapters: readonly Chapter[];
  cuts: readonly Cut[];
}

/** The controls of a replay. */
export function Transport({ playback, chapters, cuts }: TransportProps) {
  const { time, playing, speed, duration } = playback;
  const chapter = useComputed(() => latest(chapters, time.value)).value;
  const finished = useComputed(() => time.value >= duration).value;

  useTransportKeys(playback);

  return (
    <section class="transport" aria-label="Replay controls">
      <IconButton
        kind="primary"
        icon={playing.value ? Pause : finished ? RotateCcw : Play}
        label={playing.value ? "Pause" : "Play"}
        means="play or pause"
        onClick={() => playback.toggle()}
      />
      <Scrubber playback={playback} chapters={chapters} cuts={cuts} />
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

function Scrubber({ playback, chapters, cuts }: TransportProps) {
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
          {cuts.map(({ at }) => <b key={at} class="scrubber-cut" style={{ left: share(at) }} />)}
        </div>
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`${clock(time)} of ${clock(duration)}`}
          min={0}
          max={duration}
          value={time}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span aria-hidden="true">{clock(duration)}</span>
    </div>
  );
}
