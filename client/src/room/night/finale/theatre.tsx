import { playerStyle } from "../../../ui/art/avatar.tsx";
import "./theatre.css";

const RAYS = Array.from({ length: 18 }, (_, ray) => ray * 20);
const SWAGS = Array.from({ length: 8 }, (_, swag) => swag * 240);
const FOLDS = [0, 1, 2, 3];

/** Spread evenly but in no pattern, by the fractions of two irrational numbers. */
const SPECKS = Array.from({ length: 90 }, (_, colour) => ({
  colour,
  x: 560 + colour * 0.7549 % 1 * 800,
  y: 240 + colour * 0.5698 % 1 * 440,
})).filter(({ x, y }) => Math.abs(x - 960) > 150 && y < 330 + Math.abs(x - 960) * 0.3);

/** The finale's backdrop, cropped to fill whatever holds it. It is `lit` for the winner. */
export function Theatre({ lit }: { lit: boolean }) {
  return (
    <svg
      class={lit ? "theatre theatre-lit" : "theatre"}
      viewBox="0 0 1920 1080"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      <defs>
        <radialGradient id="theatre-glow" gradientUnits="userSpaceOnUse" cx="960" cy="470" r="760">
          <stop stop-color="#ffcf70" stop-opacity="0.42" />
          <stop offset="0.45" stop-color="#e85d9b" stop-opacity="0.16" />
          <stop offset="1" stop-color="#7a4be0" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="theatre-rays" href="#theatre-glow">
          <stop offset="0.08" stop-color="#ffcf70" stop-opacity="0" />
          <stop offset="0.3" stop-color="#ffb070" stop-opacity="0.2" />
          <stop offset="1" stop-color="#e85d9b" stop-opacity="0" />
        </radialGradient>
        <linearGradient id="theatre-beam" x2="0" y2="1">
          <stop stop-color="#fff3cd" stop-opacity="0.24" />
          <stop offset="1" stop-color="#fff3cd" stop-opacity="0" />
        </linearGradient>
        <linearGradient id="theatre-velvet">
          <stop stop-color="#5c0f33" />
          <stop offset="0.6" stop-color="#b02550" />
          <stop offset="1" stop-color="#73143c" />
        </linearGradient>
      </defs>
      <g class="theatre-glory" fill="url(#theatre-glow)">
        <circle cx="960" cy="470" r="760" />
        <path d={RAYS.map(ray).join("")} fill="url(#theatre-rays)" />
        {SPECKS.map(({ colour, x, y }) => (
          <rect
            key={colour}
            class="theatre-speck"
            style={playerStyle({ colour })}
            width="11"
            height="20"
            rx="3"
            transform={`translate(${x} ${y}) rotate(${colour * 47})`}
          />
        ))}
      </g>
      <path d="M330 0h70l760 820H620zM1590 0h-70L760 820h540z" fill="url(#theatre-beam)" />
      <Curtain />
      <g transform="matrix(-1 0 0 1 1920 0)">
        <Curtain />
      </g>
      {SWAGS.map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path d="M0 0h240v12Q120 84 0 12z" fill="#a3204b" />
          <path d="M0 0q120 50 240 0" fill="none" stroke="#73143c" stroke-width="7" />
          <path d="M0 12q120 72 240 0" fill="none" stroke="#ffc93c" stroke-width="5" />
        </g>
      ))}
    </svg>
  );
}

function ray(degrees: number): string {
  const [from, to] = [degrees - 4, degrees + 4].map((edge) => {
    const angle = edge * Math.PI / 180;
    return `${960 + 760 * Math.sin(angle)} ${470 - 760 * Math.cos(angle)}`;
  });
  return `M960 470L${from} ${to}z`;
}

/** Gathered to the left by a cord. */
function Curtain() {
  return (
    <g fill="url(#theatre-velvet)">
      {FOLDS.map((fold) => {
        const [top, waist, hem] = [300 - fold * 72, 64 - fold * 15, 130 - fold * 30];
        return (
          <path
            key={fold}
            d={`M${top - 90} 0h90Q${top - 20} 460 ${waist} 620Q${hem} 760 ${hem} 1080H0V620Q${
              top - 110
            } 460 ${top - 90} 0z`}
          />
        );
      })}
      <path d="M0 630q40 4 70-16" fill="none" stroke="#ffc93c" stroke-width="12" />
    </g>
  );
}
