import { useEffect } from "preact/hooks";
import { makeLink } from "../../net/api.ts";
import { chosenAddress, friendsAddress } from "../../net/home.ts";
import type { Link } from "../../net/protocol.ts";
import { useLive } from "../live.ts";
import { useLoad } from "./load.ts";

const RETRY_MS = 3000;

/** How another device can reach `path`. Undefined until known, for no path, and in a replay. */
export function useLink(path: string | null): Link | undefined {
  const wanted = useLive() ? path : null;
  const base = chosenAddress.value ?? undefined;
  const { value, problem, retry } = useLoad(
    async () => wanted === null ? undefined : await makeLink(wanted, base),
    `${wanted} ${base} ${friendsAddress.value}`,
  );
  // A shared screen has nobody to press "try again".
  useEffect(() => {
    if (!problem) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  return value;
}

/** An address as a person would type it. */
export function spoken(url: string): string {
  return url.replace(/^https?:\/\//, "").replace(/\/$/, "");
}
