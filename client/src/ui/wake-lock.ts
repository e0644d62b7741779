import { useEffect } from "preact/hooks";

/** Keep the screen lit while the component is mounted, where the browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
