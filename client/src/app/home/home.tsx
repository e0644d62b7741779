import { Smartphone, Tv } from "lucide";
import { drillPath, DRILLS } from "../../games/letters-numbers/practice/listing.ts";
import type { TableGame } from "../../room/catalogue.ts";
import { OnYourOwn } from "../../room/daily/links.tsx";
import { useNewRoom } from "../../room/entering/new-room.ts";
import { WayBack } from "../../room/entering/way-back.tsx";
import { billing } from "../../room/next/fit.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { useRemote } from "../../ui/keys/remote.ts";
import { Logo } from "../../ui/frames/page.tsx";
import { useSetting } from "../../ui/browser/mood.ts";
import { consoleSecret } from "../console/secret.ts";
import { CodeForm } from "../door/code-form.tsx";
import { CATALOGUE } from "../registry.ts";
import "./home.css";
import { YourNights } from "./nights.tsx";

export function HomePage() {
  useSetting(null, "night");
  useRemote();
  return (
    <div class="page">
      <div class="home">
        <header class="home-head">
          <div>
            <h1>
              <Logo />
            </h1>
            <p class="soft" translate>Word games for a room full of people.</p>
          </div>
          <CodeForm label="Joining a game?" />
        </header>
        <main class="home-main">
          <WayBack />
          <div class="home-posters">
            {CATALOGUE.tableGames.map((each) => <GamePoster key={each.game} {...each} />)}
          </div>
          <YourNights />
          <OnYourOwn />
        </main>
        <footer>
          <nav aria-label="Practice">
            <span class="soft">Practise</span>
            {DRILLS.map(({ value, label }) => <a key={value} href={drillPath(value)}>{label}</a>)}
          </nav>
          <nav aria-label="More">
            <a href="record">Your record</a>
            {consoleSecret() && <a href="host">Your console</a>}
            <a href="about">About and credits</a>
          </nav>
        </footer>
      </div>
    </div>
  );
}

function GamePoster({ game, poster }: TableGame) {
  const { start, problem } = useNewRoom();
  const onPhone = matchMedia("(max-width: 719px), (max-height: 479px)").matches;
  const share = { page: "tv", icon: Tv, label: "Use as the shared screen" } as const;
  const play = {
    page: "join",
    icon: Smartphone,
    label: onPhone ? "Play on this phone" : "Play on this device",
  } as const;
  return (
    <section class="poster" data-mood={poster.mood} aria-label={poster.title}>
      <poster.Art />
      <div class="poster-body">
        <p class="eyebrow">{billing(poster)}</p>
        <h2>{poster.title}</h2>
        <p class="soft" translate>{poster.pitch}</p>
        <div class="poster-actions" translate>
          {(onPhone ? [play, share] : [share, play]).map(({ page, icon, label }, index) => (
            <Button
              key={page}
              kind={index ? "plain" : "primary"}
              icon={icon}
              onClick={() => start(game, page)}
            >
              {label}
            </Button>
          ))}
        </div>
        <Refusal problem={problem} />
      </div>
    </section>
  );
}
