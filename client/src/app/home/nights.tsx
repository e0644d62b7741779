import { ChevronRight, Trophy } from "lucide";
import { useState } from "preact/hooks";
import { fetchNight } from "../../net/api.ts";
import { useCatalogue } from "../../room/catalogue.ts";
import { keepNight, type KeptNight, keptNights } from "../../room/night/kept.ts";
import { day } from "../../room/night/wording.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { count } from "../../ui/wording.ts";
import "./nights.css";

const AT_A_TIME = 3;

/** The nights that this device played in. */
export function YourNights() {
  const [most, setMost] = useState(AT_A_TIME);
  const nights = keptNights();
  if (!nights.length) return null;
  return (
    <section class="your-nights stack">
      <h2>Your nights</h2>
      <ul aria-label="Your nights">
        {nights.slice(0, most).map((kept) => <NightLink key={kept.id} kept={kept} />)}
      </ul>
      {nights.length > most && (
        <Button kind="quiet" onClick={() => setMost(most + AT_A_TIME)}>Earlier nights</Button>
      )}
    </section>
  );
}

function NightLink({ kept }: { kept: KeptNight }) {
  const catalogue = useCatalogue();
  // The room may have played on since this device left it.
  const { value: night = kept } = useLoad(
    async () => keepNight(kept, await fetchNight(kept.id)),
    kept.id,
  );
  const titles = [...new Set(night.games)].map((game) => catalogue.title(game));
  return (
    <li>
      <a href={`night/${night.id}`}>
        <span class="emblem">
          <Icon of={Trophy} />
        </span>
        <span class="your-night-words">
          <strong>{day(night.at)}</strong>{" "}
          <b>{night.place ?? "You watched"} · {count(night.games.length, "game")}</b>{" "}
          <small class="soft">{titles.join(", ")}</small>
        </span>
        <Icon of={ChevronRight} />
      </a>
    </li>
  );
}
