/** When things were played, in the device's own zone and language. */

export const shortDate = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }).format;

export const month = new Intl.DateTimeFormat(undefined, { month: "long", year: "numeric" }).format;
