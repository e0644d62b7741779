import type { ComponentChildren } from "preact";
import "./poster.css";

/** A drawing of 600 × 260, cropped to fill whatever holds it. */
export function PosterArt({ children }: { children: ComponentChildren }) {
  return (
    <svg
      class="poster-art"
      viewBox="0 0 600 260"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}
