import { drillPath, DRILLS } from "../../games/letters-numbers/practice/listing.ts";

export function Practise() {
  return (
    <nav class="home-practise" aria-label="Practice">
      <span class="soft">Practise</span>
      {DRILLS.map(({ value, label }) => <a key={value} href={drillPath(value)}>{label}</a>)}
    </nav>
  );
}
