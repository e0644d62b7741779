/** CSV that a spreadsheet opens as it was written, and runs no part of. */

export type Cell = string | number | null | undefined;

/** Without it, Excel reads the file in the local code page and garbles accents. */
const BYTE_ORDER_MARK = "\ufeff";

/** Where a formula could begin. In some countries Excel starts a new cell at each semicolon. */
const FORMULA = /(^|;)(?=[\s"\p{Cf}]*[-=+@－＝＋＠])/gu;
/** What Excel would turn into a number, a date or a time: "007", "3/4", "1e5", "(25)". */
const FIGURES = /^(?=.*\d)[\d(),.:/%e£$€-]+$/i;

export function csv(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");
}

function field(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = cell.replace(/\p{Cc}+/gu, " ").replace(FORMULA, "$1'").replace(FIGURES, "'$&");
  return `"${text.replace(/"/g, '""')}"`;
}
