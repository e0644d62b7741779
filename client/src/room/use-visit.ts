import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Greeting, Visit } from "../net/visit.ts";

/** Be in a room while the component is mounted. A new `greeting` object begins a new visit. */
export function useVisit(code: string, greeting: Greeting | null): Visit | null {
  const [visit, setVisit] = useState<Visit | null>(null);
  useLayoutEffect(() => {
    const visit = greeting && new Visit(code, greeting);
    setVisit(visit);
    if (!visit) return;
    const wake = () => document.hidden || visit.wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    return () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      visit.close();
    };
  }, [code, greeting]);
  return visit;
}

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
