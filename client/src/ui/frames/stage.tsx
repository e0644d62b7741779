import { Maximize, Music, Volume2, VolumeX } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/button.tsx";
import { useRemote } from "../keys/remote.ts";
import { musicOn } from "../sound/music.ts";
import { useSize } from "./size.ts";
import { audible, muted, wakeSpeaker } from "../sound/effects.ts";
import "./stage.css";

const WIDTH = 1920;
const HEIGHT = 1080;

/** The shared screen: always laid out at one size, and scaled to fit, so it never scrolls. */
export function Stage({ children }: { children: ComponentChildren }) {
  const surround = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(surround);
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  useRemote();

  useEffect(() => {
    wakeSpeaker();
    const gestures = ["click", "keyup"];
    gestures.forEach((gesture) => document.addEventListener(gesture, wakeSpeaker));
    return () => gestures.forEach((gesture) => document.removeEventListener(gesture, wakeSpeaker));
  }, []);

  const silent = muted.value || !audible.value;
  return (
    <div class="stage-surround" ref={surround}>
      <main class="stage" style={{ transform: `translate(-50%, -50%) scale(${scale})` }}>
        {children}
        <div class="stage-controls">
          {!silent && (
            <IconButton
              icon={Music}
              class={musicOn.value ? undefined : "stage-off"}
              label={musicOn.value ? "Turn music off" : "Turn music on"}
              onClick={() => musicOn.value = !musicOn.value}
            />
          )}
          <IconButton
            icon={silent ? VolumeX : Volume2}
            label={silent ? "Turn sound on" : "Mute"}
            onClick={() => muted.value = !silent}
          />
          {document.fullscreenEnabled && (
            <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />
          )}
        </div>
      </main>
    </div>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
