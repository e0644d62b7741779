interface ArtTileProps {
  /** The middle of the tile. */
  x: number;
  y: number;
  size: number;
  tilt?: number;
  colours: readonly [face: string, edge: string, ink: string];
  children: string;
}

/** A tile in a drawing. */
export function ArtTile(
  { x, y, size, tilt = 0, colours: [face, edge, ink], children }: ArtTileProps,
) {
  const fontSize = children.length > 1 ? 48 : 62;
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(${size / 100})`}>
      <rect x="-50" y="-44" width="100" height="100" rx="16" fill={edge} />
      <rect x="-50" y="-50" width="100" height="98" rx="16" fill={face} />
      <text
        y={fontSize * 0.35}
        fill={ink}
        font-size={fontSize}
        font-weight="750"
        text-anchor="middle"
      >
        {children}
      </text>
    </g>
  );
}
