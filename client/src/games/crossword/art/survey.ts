/** Where things lie on the map. A square is ten units wide. */

export type Point = readonly [x: number, y: number];

export interface Region {
  key: string;
  squares: Point[];
  /** The corner of the grid on which its landmark stands. */
  site: Point;
}

/** A landmark is drawn 40 units square, and scaled to a tenth of the map's side. */
export function landmarkScale(size: number): number {
  return size / 40;
}

/** How far right of and below its site a landmark's top left corner is, before scaling. */
export const LANDMARK_CORNER: Point = [-20, -28];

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

export function regionsOf(districts: readonly string[]): Region[] {
  const squares = new Map<string, Point[]>();
  districts.forEach((row, y) =>
    [...row].forEach((key, x) => squares.set(key, [...squares.get(key) ?? [], [x, y]]))
  );
  return [...squares].map(([key, own]) => (
    { key, squares: own, site: landmarkSite(districts, key, own) }
  ));
}
