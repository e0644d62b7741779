import { useLayoutEffect, useState } from "preact/hooks";
import { type Greeting, Visit } from "../net/socket/visit.ts";

/** Be in a room while the component is mounted. A new `greeting` object begins a new visit. */
export function useVisit(code: string, greeting: Greeting | null): Visit | null {
  const [visit, setVisit] = useState<Visit | null>(null);
  useLayoutEffect(() => {
    const visit = greeting && new Visit(code, greeting);
    setVisit(visit);
    if (visit) return attend(visit);
  }, [code, greeting]);
  return visit;
}

/** Wake a visit whenever the device wakes. Returns the function that closes it. */
export function attend(visit: Visit): () => void {
  const wake = () => document.hidden || visit.wake();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  return () => {
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    visit.close();
  };
}
