import { useEffect } from "preact/hooks";

/** Keep the screen lit while the component is mounted. */
export function useWakeLock(): void {
  useEffect(() => {
    const mounted = new AbortController();
    // A screen that dims is no reason to stop the game.
    ("wakeLock" in navigator ? holdLock : playSilently)(mounted.signal).catch(() => {});
    return () => mounted.abort();
  }, []);
}

async function holdLock(until: AbortSignal): Promise<void> {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  // The browser lets go whenever the page is hidden.
  await keepUp(["visibilitychange"], until, () => {
    lock = navigator.wakeLock.request("screen").catch(() => null);
  });
  await (await lock)?.release();
}

/** Plain http has no wake lock, but no screen sleeps during a video. One may need a tap to start. */
async function playSilently(until: AbortSignal): Promise<void> {
  const video = new (await import("./silent-video.ts")).SilentVideo();
  await keepUp(["visibilitychange", "click", "touchend", "keyup"], until, () => {
    video.enable().catch(() => {});
  });
  video.disable();
}

/** Call `hold` now and after each of these events, whenever the page is in sight. */
async function keepUp(events: string[], until: AbortSignal, hold: () => void): Promise<void> {
  if (until.aborted) return;
  const renew = () => document.hidden || hold();
  renew();
  events.forEach((event) => document.addEventListener(event, renew, true));
  await new Promise((resolve) => until.addEventListener("abort", resolve));
  events.forEach((event) => document.removeEventListener(event, renew, true));
}
