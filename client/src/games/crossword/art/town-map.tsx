/** The map under the tiles. A square is ten units wide. */

import { useMemo } from "preact/hooks";
import type { BoardView } from "../protocol.ts";
import { SCENERY } from "./districts.ts";
import { Drawing, INK, LAMP } from "./drawing.tsx";

type Point = readonly [x: number, y: number];

const MIDDLE = "#7b4bb7";
const STAR = "M0-3.2.9-1l2.3.1-1.8 1.5.6 2.3L0 1.6-2 2.9l.6-2.3-1.8-1.5 2.3-.1z";

/** A corner of the grid, nudged by the same small amount each time, as a pen would stray. */
function inked(x: number, y: number, size: number): string {
  const stray = (at: number, seed: number) => at % size ? Math.sin(seed) * 0.45 : 0;
  const across = x * 10 + stray(x, x * 12.9 + y * 78.2);
  const down = y * 10 + stray(y, x * 39.3 + y * 11.1);
  return `${across.toFixed(1)} ${down.toFixed(1)}`;
}

/** The corner nearest the district's centre that has the district on all four sides. */
function landmarkSite(districts: readonly string[], key: string, squares: Point[]): Point {
  const mean = (axis: 0 | 1) => squares.reduce((sum, at) => sum + at[axis], 0) / squares.length;
  const distance = ([x, y]: Point) => Math.hypot(x - mean(0) - 0.5, y - mean(1) - 0.5);
  const inner = squares.filter(([x, y]) =>
    [districts[y - 1]?.[x - 1], districts[y - 1]?.[x], districts[y]?.[x - 1]].every((each) =>
      each === key
    )
  );
  return inner.sort((a, b) => distance(a) - distance(b))[0] ?? squares[0]!;
}

function survey(districts: readonly string[]) {
  const size = districts.length;
  const squares = new Map<string, Point[]>();
  const corner = (x: number, y: number) => inked(x, y, size);
  let borders = "";
  districts.forEach((row, y) =>
    [...row].forEach((key, x) => {
      squares.set(key, [...squares.get(key) ?? [], [x, y]]);
      if (x > 0 && row[x - 1] !== key) borders += `M${corner(x, y)}L${corner(x, y + 1)}`;
      if (y > 0 && districts[y - 1]![x] !== key) borders += `M${corner(x, y)}L${corner(x + 1, y)}`;
    })
  );
  const regions = [...squares].map(([key, own]) => ({
    key,
    site: landmarkSite(districts, key, own),
    shape: own.map(([x, y]) =>
      `M${corner(x, y)}L${corner(x + 1, y)} ${corner(x + 1, y + 1)} ${corner(x, y + 1)}z`
    ).join(""),
  }));
  const grid = districts.map((_, i) => `M${i * 10} 0v${size * 10}M0 ${i * 10}h${size * 10}`);
  return { regions, borders, grid: grid.join("") };
}

export function TownMap({ board }: { board: BoardView }) {
  return useMemo(() => {
    const { regions, borders, grid } = survey(board.districts);
    const side = board.size * 10;
    return (
      <svg class="w-map" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        {regions.map(({ key, shape }) => (
          <path key={key} d={shape} fill={SCENERY[key]?.tint ?? MIDDLE} />
        ))}
        <g fill="none" stroke={INK} stroke-linecap="round">
          <path d={grid} stroke-width="0.14" opacity="0.35" />
          <path d={borders} stroke="#f8efd9" stroke-width="1.3" opacity="0.6" />
          <path d={borders} stroke-width="0.36" opacity="0.8" />
        </g>
        <path d={STAR} fill={LAMP} transform={`translate(${side / 2} ${side / 2})`} />
        {regions.map(({ key, site: [x, y] }) => {
          const scenery = SCENERY[key];
          return scenery && (
            <g key={key} transform={`translate(${x * 10} ${y * 10}) scale(${side / 400})`}>
              <g transform="translate(-20 -28)" opacity="0.85">
                <Drawing layers={scenery.landmark} />
              </g>
              <text
                y="22"
                text-anchor={x === board.size - 1 ? "end" : "middle"}
                x={x === board.size - 1 ? 340 / board.size : 0}
              >
                {board.district_names[key]}
              </text>
            </g>
          );
        })}
      </svg>
    );
  }, [board.districts.join()]);
}
