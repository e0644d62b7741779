/** Finds room on the map for each district's name, clear of whatever stands on the board. */

import { LANDMARK_CORNER, landmarkScale, type Region } from "./survey.ts";

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A name on one line or two, centred in its box. Measures are the map's: ten to a square. */
export interface Sign extends Box {
  lines: { text: string; width: number }[];
  /** There was no room but across the district's own landmark. */
  onLandmark: boolean;
}

/** Kept clear at each end, since a marker's outline and a tile's shadow spill a little. */
const MARGIN = 0.7;
/** How much further from home a name would go to stay on one line, and off its landmark. */
const DETOURS = { twoLines: 12, onLandmark: 40 };

export function signFont(size: number): number {
  return 9.5 * landmarkScale(size);
}

/** Close to the display face's own width in ems. The map sets the text to exactly this. */
function measure(text: string): number {
  const em = (letter: string) =>
    /[ il]/.test(letter) ? 0.3 : /[rst]/.test(letter) ? 0.45 : /[A-Zmw]/.test(letter) ? 0.8 : 0.57;
  return [...text].reduce((sum, letter) => sum + em(letter), 0);
}

/** Each unbroken stretch of free squares along a row, as a box. */
function freeRuns({ squares }: Region, isCovered: (x: number, y: number) => boolean): Box[] {
  const runs: Box[] = [];
  for (const [x, y] of squares.filter((square) => !isCovered(...square))) {
    const run = runs[runs.length - 1];
    if (run?.top === y * 10 && run.left + run.width === x * 10) run.width += 10;
    else runs.push({ left: x * 10, top: y * 10, width: 10, height: 10 });
  }
  return runs;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width &&
    a.top < b.top + b.height && b.top < a.top + a.height;
}

/** The whole name, as near its home under the landmark as it can be. Null if it fits nowhere. */
export function placeSign(
  name: string,
  region: Region,
  size: number,
  isCovered: (x: number, y: number) => boolean,
): Sign | null {
  const [scale, font] = [landmarkScale(size), signFont(size)];
  const [siteX, siteY] = [region.site[0] * 10, region.site[1] * 10];
  const landmark = {
    left: siteX + LANDMARK_CORNER[0] * scale,
    top: siteY + LANDMARK_CORNER[1] * scale,
    width: 40 * scale,
    height: 37 * scale,
  };
  const homeY = siteY + 13 * scale;
  const layouts = name.includes(" ") ? [[name], name.replace(" ", "\n").split("\n")] : [[name]];

  const choices = layouts.flatMap((texts) => {
    const lines = texts.map((text) => ({ text, width: measure(text) * font }));
    const width = Math.max(...lines.map((line) => line.width));
    const height = lines.length * font * 1.1;
    return freeRuns(region, isCovered).filter((run) => run.width >= width + 2 * MARGIN).map(
      (run) => {
        const nearest = (wanted: number, from: number, room: number) =>
          Math.max(from + MARGIN, Math.min(wanted, from + room - MARGIN));
        const left = nearest(siteX - width / 2, run.left, run.width - width);
        const top = nearest(homeY, run.top, run.height - height);
        const onLandmark = overlap({ left, top, width, height }, landmark);
        const detour = Math.hypot(left + width / 2 - siteX, top - homeY) +
          (lines.length > 1 ? DETOURS.twoLines : 0) + (onLandmark ? DETOURS.onLandmark : 0);
        return { sign: { left, top, width, height, lines, onLandmark }, detour };
      },
    );
  });
  return choices.sort((a, b) => a.detour - b.detour)[0]?.sign ?? null;
}
