import type { PackPreview } from "../../net/protocol.ts";
import { count } from "../../ui/wording.ts";

const SHOWN = 60;

/** What was read of a list, what was not, and what each game can do with it. */
export function PackReport({ preview }: { preview: PackPreview }) {
  const { words, unusable, unusable_count, uses } = preview;
  const unused = words.filter(({ length }) =>
    !uses.some(({ use }) => use.shortest <= length && length <= use.longest)
  );
  return (
    <>
      <ul class="word-chips" aria-label="Words read">
        {words.slice(0, SHOWN).map((word) => <li key={word}>{word}</li>)}
        {words.length > SHOWN && <li class="soft">and {words.length - SHOWN} more</li>}
      </ul>
      {unusable_count > 0 && (
        <section class="pack-unusable">
          <h3 class="eyebrow">{count(unusable_count, "entry", "entries")} left out</h3>
          <ul>
            {unusable.map(({ entry, reason }) => (
              <li key={entry}>
                “<bdi>{entry}</bdi>” {reason}
              </li>
            ))}
          </ul>
        </section>
      )}
      <dl class="pack-uses">
        {uses.map(({ use, count: suiting }) => (
          <div key={use.title}>
            <dt>
              {use.title} <span class="soft">{use.shortest}–{use.longest} letters</span>
            </dt>
            <dd>{suiting || "None"}</dd>
          </div>
        ))}
      </dl>
      {unused.length > 0 && (
        <p class="soft">Too long for any puzzle: {unused.slice(0, SHOWN).join(", ")}.</p>
      )}
    </>
  );
}
