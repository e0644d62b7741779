import { BookOpen, Lightbulb } from "lucide";
import { count, Icon, TileWord } from "../../../ui/kit.ts";
import type { RoundView, Solution } from "../protocol.ts";
import { PackNotice } from "../studio/pack-notice.tsx";
import "./best.css";

interface BestProps {
  round: RoundView;
  /** Keep the meanings of all but the first word behind a tap. */
  folded?: boolean;
}

/** The best that could have been done with the round's tiles. */
export function Best({ round, folded }: BestProps) {
  const { solution } = round;
  return (
    <section class="ln-best">
      <header>
        <h2 class="eyebrow">
          <Icon of={solution ? Lightbulb : BookOpen} /> {heading(round)}
        </h2>
        <PackNotice round={round} />
      </header>
      {solution ? <Route solution={solution} /> : <Words round={round} folded={folded} />}
    </section>
  );
}

function heading({ kind, solution, target, maximum }: RoundView): string {
  if (kind === "conundrum") return "The word was";
  const worth = maximum ? ` · ${count(maximum, "point")}` : "";
  if (!solution) return `Best word${worth}`;
  return (solution.value === target ? "Easiest route" : `Nearest is ${solution.value}`) + worth;
}

function Route({ solution }: { solution: Solution }) {
  if (!solution.steps.length) return <p>The {solution.value} tile, all by itself.</p>;
  return (
    <ol class="ln-route">
      {solution.steps.map((step, index) => {
        const [working, result] = step.split(" = ");
        return (
          <li key={index} style={{ animationDelay: `${300 + index * 250}ms` }}>
            {working} = <strong>{result}</strong>
          </li>
        );
      })}
    </ol>
  );
}

function Words({ round, folded }: BestProps) {
  const [first, ...others] = [...round.words, ...round.runners_up];
  if (!first) return <p>These letters make no word at all.</p>;
  const list = (
    <ul class="ln-other-words">
      {others.map(({ word, definition }) => (
        <li key={word} data-may-clip>
          <b>{word.length}</b> <strong>{word}</strong> <span>{definition}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {round.kind === "conundrum"
        ? <p class="ln-headword">{first.word.toLowerCase()}</p>
        : (
          <span class="ln-gold">
            <TileWord word={first.word} />
          </span>
        )}
      {first.definition && <p class="ln-meaning" data-may-clip>{first.definition}</p>}
      {others.length > 0 && (folded
        ? (
          <details class="ln-more-words">
            <summary>Also {others.map(({ word }) => word).join(", ")}</summary>
            {list}
          </details>
        )
        : list)}
    </>
  );
}
