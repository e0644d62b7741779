/** The one style of all the town's art: flat shapes with an inked outline. */

/** A fill, SVG path data and, where it is not ink, the colour of the outline. */
export type Layer = readonly [fill: string, path: string, outline?: string];

export const INK = "#231d2e";
export const PAPER = "#f8efd9";
export const LAMP = "#ffcf5c";
export const NONE = "none";

/** Path data for an ellipse, or for a circle when `ry` is left out. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** Paints `layers` from back to front, inside an `<svg>`. */
export function Drawing({ layers, pen = 1.4 }: { layers: readonly Layer[]; pen?: number }) {
  return (
    <g stroke={INK} stroke-width={pen} stroke-linecap="round" stroke-linejoin="round">
      {layers.map(([fill, path, outline], i) => (
        <path key={i} d={path} fill={fill} stroke={outline} />
      ))}
    </g>
  );
}
