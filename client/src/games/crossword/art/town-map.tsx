/** The map under the tiles. A square is ten units wide. */

import { useMemo } from "preact/hooks";
import { GAP } from "../crossword.ts";
import type { BoardView } from "../protocol.ts";
import { SCENERY } from "./districts.ts";
import { Drawing, INK, LAMP } from "./drawing.tsx";
import { placeSign, type Sign, signFont } from "./signs.ts";
import { LANDMARK_CORNER, landmarkScale, regionsOf } from "./survey.ts";

const MIDDLE = "#7b4bb7";
const STAR = "M0-3.2.9-1l2.3.1-1.8 1.5.6 2.3L0 1.6-2 2.9l.6-2.3-1.8-1.5 2.3-.1z";

/** A corner of the grid, nudged by the same small amount each time, as a pen would stray. */
function inked(x: number, y: number, size: number): string {
  const stray = (at: number, seed: number) => at % size ? Math.sin(seed) * 0.45 : 0;
  const across = x * 10 + stray(x, x * 12.9 + y * 78.2);
  const down = y * 10 + stray(y, x * 39.3 + y * 11.1);
  return `${across.toFixed(1)} ${down.toFixed(1)}`;
}

function trace(districts: readonly string[]) {
  const size = districts.length;
  const corner = (x: number, y: number) => inked(x, y, size);
  let borders = "";
  districts.forEach((row, y) =>
    [...row].forEach((key, x) => {
      if (x > 0 && row[x - 1] !== key) borders += `M${corner(x, y)}L${corner(x, y + 1)}`;
      if (y > 0 && districts[y - 1]![x] !== key) borders += `M${corner(x, y)}L${corner(x + 1, y)}`;
    })
  );
  const regions = regionsOf(districts).map((region) => ({
    ...region,
    shape: region.squares.map(([x, y]) =>
      `M${corner(x, y)}L${corner(x + 1, y)} ${corner(x + 1, y + 1)} ${corner(x, y + 1)}z`
    ).join(""),
  }));
  const grid = districts.map((_, i) => `M${i * 10} 0v${size * 10}M0 ${i * 10}h${size * 10}`);
  return { regions, borders, grid: grid.join("") };
}

interface TownMapProps {
  board: BoardView;
  /** A string a row, with anything but a gap on each square that a name must keep off. */
  covered?: readonly string[];
}

export function TownMap({ board, covered = board.rows }: TownMapProps) {
  const { size, districts } = board;
  const { regions, borders, grid } = useMemo(() => trace(districts), [districts.join()]);
  return useMemo(() => {
    const side = size * 10;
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
        {regions.map((region) => {
          const { key, site: [x, y] } = region;
          const [scenery, name] = [SCENERY[key], board.district_names[key]];
          if (!scenery || !name) return null;
          const sign = placeSign(name, region, size, (col, row) => covered[row]![col] !== GAP);
          const onSite = `translate(${x * 10} ${y * 10}) scale(${landmarkScale(size)})`;
          return (
            <g key={key}>
              <g
                transform={`${onSite} translate(${LANDMARK_CORNER})`}
                opacity={sign?.onLandmark ? 0.12 : 0.85}
              >
                <Drawing layers={scenery.landmark} />
              </g>
              {sign && <Name key={`${sign.left} ${sign.top}`} sign={sign} font={signFont(size)} />}
            </g>
          );
        })}
      </svg>
    );
  }, [regions, covered.join()]);
}

function Name({ sign: { lines, left, top, width, height }, font }: { sign: Sign; font: number }) {
  return (
    <g class="w-map-name" font-size={font}>
      {lines.map((line, index) => (
        <text
          key={index}
          x={left + (width - line.width) / 2}
          y={top + height * (index + 0.78) / lines.length}
          textLength={line.width}
          lengthAdjust="spacingAndGlyphs"
        >
          {line.text}
        </text>
      ))}
    </g>
  );
}
