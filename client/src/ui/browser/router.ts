/** Moving between pages without loading the document again. Paths are relative to the home page. */

import { signal } from "@preact/signals";
import { address } from "../../net/api.ts";

/** The page being shown, with any query: "" or "join/BCDF?watch". */
export const route = signal("");

/** Counts the links followed to the page already in view, for a page that may have gone stale. */
export const revisits = signal(0);

function within(url: string): string | null {
  const home = address("./");
  return url.startsWith(home) ? url.slice(home.length).split("#")[0]! : null;
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address(path || "./"));
  if (route.peek() === path) revisits.value++;
  route.value = path;
}

/** Take the page's path out of the address bar, or put it back. A reload still finds the page. */
export function concealRoute(concealed: boolean): void {
  if (concealed === Boolean(history.state?.route)) return;
  const path = route.peek();
  history.replaceState(concealed ? { route: path } : null, "", address(concealed ? "./" : path));
}

export function startRouter(): void {
  // The server's base is relative to the first page, and would shift with every later one.
  document.querySelector("base")!.href = document.baseURI;

  const follow = () => route.value = history.state?.route ?? within(location.href) ?? "";
  follow();
  addEventListener("popstate", follow);

  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const path = link && !link.target ? within(link.href) : null;
    if (path === null || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(path);
  });
}
