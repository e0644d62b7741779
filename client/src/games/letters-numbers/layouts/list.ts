import "./list.css";

/** The attributes of a box whose list must fit however many lines it has, ten to a column. */
export function listLayout(lines: number) {
  const columns = Math.max(1, Math.ceil(lines / 10));
  const rows = Math.ceil(lines / columns);
  const density = columns > 1 || rows > 8 ? "tight" : rows > 5 ? "snug" : "roomy";
  return { class: `ln-list ln-list-${density}`, style: { "--rows": rows, "--columns": columns } };
}
