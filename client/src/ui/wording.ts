/** Numbers, names and times, as every game puts them in a sentence. */

/** "1 guess", "2 guesses". */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** "A, B and C". */
export function list(items: readonly string[]): string {
  const last = items.length - 1;
  return last > 0 ? `${items.slice(0, last).join(", ")} and ${items[last]}` : items.join();
}

/** A player's name, fenced so that one written right to left cannot reorder the sentence. */
export function mention(player: { name: string } | undefined): string {
  return player ? `\u2068${player.name}\u2069` : "Someone";
}

/** "2:05", or from an hour up, "1:02:05". */
export function clock(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number: number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** A length of time in its largest unit, to the nearest: "40 seconds", "3 hours". */
export function span(millis: number): string {
  const units = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000]] as const;
  const [unit, length] = units.find(([, length]) => millis >= length) ?? ["second", 1000];
  return count(Math.max(1, Math.round(millis / length)), unit);
}

/** How long it is since a moment, by this device's clock: "just now", "3 hours ago". */
export function ago(moment: number): string {
  const since = Date.now() - moment;
  return since < 60_000 ? "just now" : `${span(since)} ago`;
}
