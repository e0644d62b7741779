/** The leader's crown. Its width is 1.3em. */
export function Crown() {
  return (
    <svg class="crown" width="1.3em" height="1em" viewBox="0 0 65 50" aria-hidden="true">
      <g stroke="#7a4a06" stroke-width="2" stroke-linejoin="round">
        <path d="M11 41 6 14l15 11L32.5 8 44 25l15-11-5 27z" fill="#ffc93c" />
        <path d="M32.5 10 44 26l14-10-4.5 24h-21z" fill="#f2a81d" stroke="none" />
        <rect x="9" y="39" width="47" height="9" rx="3" fill="#ffdf7e" />
        <circle cx="6" cy="13" r="4.5" fill="#fff3cd" />
        <circle cx="32.5" cy="6" r="5" fill="#fff3cd" />
        <circle cx="59" cy="13" r="4.5" fill="#fff3cd" />
        <path d="m32.5 23 5 6.5-5 6.5-5-6.5z" fill="#e8456b" />
      </g>
    </svg>
  );
}
