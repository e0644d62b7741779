/** Loading the page again by itself: never over an unanswered command, and never in a loop. */

import { address } from "./api.ts";
import { isAllSaved } from "./storage.ts";

const PROBE_EVERY_MS = 2000;
/** A reason that comes back sooner than this is one that reloading does not cure. */
const CURED_AFTER_MS = 60_000;

const holds = new Set<Promise<unknown>>();

/** Put off any reload until `work` has resolved. */
export function holdReload(work: Promise<unknown>): void {
  holds.add(work);
  work.then(() => holds.delete(work));
}

/** Reload if this page is not of the `build` that the server now has. */
export async function catchUp(build: string): Promise<void> {
  if (build === (ownBuild() ?? build)) return;
  await quiet();
  if (isFirstTry(`build ${build}`)) reload();
}

/**
 * Some of the client's code did not come: reload as soon as the server answers. A browser never
 * asks twice for a module, and after an upgrade the file is gone, so nothing less will do.
 *
 * Resolves to true if the page is reloading.
 */
export async function recover(abandoned: AbortSignal): Promise<boolean> {
  let outage = false;
  while (!abandoned.aborted && !await isServed()) {
    outage = true;
    await pause(PROBE_EVERY_MS);
  }
  await quiet();
  return !abandoned.aborted && (outage || isFirstTry(`code of ${ownBuild()}`)) && reload();
}

function ownBuild(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
}

/** Whether the server answers for the page, and for each file that it has asked for. */
async function isServed(): Promise<boolean> {
  const files = document.querySelectorAll<HTMLLinkElement>("link[href*='assets/']");
  const answers = [address("./"), ...Array.from(files, ({ href }) => href)]
    .map((url) => fetch(url).then(({ status }) => status < 500, () => false));
  return (await Promise.all(answers)).every(Boolean);
}

async function quiet(): Promise<void> {
  do {
    await Promise.all(holds);
    // An answer may lead straight to another command.
    await pause(0);
  } while (holds.size > 0);
}

/** Note a reason in this tab. With nowhere to note it, a loop could not be told from a first try. */
function isFirstTry(reason: string): boolean {
  const key = `parlour.reloaded for ${reason}`;
  try {
    if (Date.now() - Number(sessionStorage.getItem(key)) < CURED_AFTER_MS) return false;
    sessionStorage.setItem(key, String(Date.now()));
    return true;
  } catch {
    return false;
  }
}

/** A page that alone holds its ticket stays, or its player would lose their seat and their typing. */
function reload(): boolean {
  if (!isAllSaved()) return false;
  location.reload();
  return true;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
