import { request } from "../../net/api.ts";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Page } from "../../ui/frames/page.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import "./about.css";

interface Notice {
  title: string;
  summary: string;
  text: string;
}

const DEPARTURES = [
  "In Wobble, typing the mastermind’s name is not enough to take back that seat. It holds secrets, so the detectives must allow it too.",
  "A person playing mastermind may pass even when the rack has a word in it.",
  "Letters & Numbers does not come with the Collins word list, which is under copyright. A host who owns it can import it.",
  "A small number comes up twice at most in a numbers round.",
  "An answer that you have sent still counts if you lose your connection.",
  "A round ends early once everyone is done.",
];

export default function AboutPage() {
  return (
    <Page title="About" wide>
      <section class="stack" translate>
        <h1>About</h1>
        <p class="soft">
          Word Parlour is free software under the MIT licence. It has no accounts and no tracking,
          and its pages talk only to the server that they came from.
        </p>
      </section>
      <section class="card about stack" translate>
        <h2>The games</h2>
        <p>
          <strong>Wobble Mysteries</strong>{" "}
          was designed by Jonathan Leistiko. This edition is not endorsed by him. Its tile set, map,
          option values, character cards, house skills and presets are our own, as are the reviews
          and the ways in which the three daily puzzles differ.
        </p>
        <p>
          <strong>Letters & Numbers</strong>{" "}
          follows the television word and number games, and is not endorsed by their makers. The
          piles of letters, the best answers at each reveal, the computer players and the TV rules
          preset are this edition’s additions.
        </p>
      </section>
      <section class="card about stack" translate>
        <h2>Where we depart from the original rules</h2>
        <ul class="about-list">{DEPARTURES.map((text) => <li key={text}>{text}</li>)}</ul>
      </section>
      <Notices title="Words and definitions" path="api/notices" />
      <Notices title="Fonts and libraries" path="licences.json" />
    </Page>
  );
}

function Notices({ title, path }: { title: string; path: string }) {
  const { value, problem } = useLoad(() => request<Notice[]>(path), path);
  return (
    <section class="card about">
      <h2>{title}</h2>
      <Refusal problem={problem} />
      {value?.map((notice) => (
        <details key={notice.title}>
          <summary>
            <strong>{notice.title}</strong> <span class="soft">{notice.summary}</span>
          </summary>
          <pre>{notice.text}</pre>
        </details>
      ))}
    </section>
  );
}
