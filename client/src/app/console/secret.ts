import { recall, remember } from "../../net/storage.ts";

/** The console's secret, if its link has been opened in this browser. */
export function consoleSecret(): string | null {
  return recall("console");
}

export function keepConsoleSecret(secret: string | null): void {
  remember("console", secret);
}
