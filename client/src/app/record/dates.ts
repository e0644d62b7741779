/** When things were played, in the device's own zone and language. */

export function shortDate(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function month(time: number): string {
  return new Date(time).toLocaleDateString(undefined, { month: "long", year: "numeric" });
}
