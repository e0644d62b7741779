/** The dailies' dates in words. */

/** A day of the dailies is the same day everywhere, so it is never read in the device's zone. */
export function dayName(date: string, style: "long" | "short" = "long"): string {
  const parts = { weekday: style, day: "numeric", month: style, timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString("en-GB", parts);
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}
