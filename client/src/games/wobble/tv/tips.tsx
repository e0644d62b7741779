import { Lightbulb, ThumbsUp } from "lucide";
import { members } from "../../../room/kit.ts";
import { Avatar, classes, count, Icon, PlayerName, playerStyle } from "../../../ui/kit.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { sheetName } from "../../crossword/places.ts";
import { readableTips } from "../play/standing.ts";
import type { TipView, View } from "../protocol.ts";
import "./tips.css";

const MOST_TIPS = 3;
const MOST_FACES = 3;

/** The best few tips, best first. It keeps its room when there are none, so the sheets stay put. */
export function BestTips({ view }: { view: View }) {
  const tips = readableTips(view);
  if (tips.length === 0) {
    const anyOpen = view.sheets.some(({ cracked }) => !cracked);
    return (
      <p class="w-best-tips w-best-tips-none">
        <Icon of={Lightbulb} />{" "}
        {anyOpen ? "Got a hunch? Send a tip from your phone." : "Tips will show here."}
      </p>
    );
  }
  return (
    <ol class="w-best-tips" aria-label="The best tips">
      {tips.slice(0, MOST_TIPS).map((tip) => (
        <Tip key={`${tip.sheet} ${tip.word}`} view={view} tip={tip} />
      ))}
    </ol>
  );
}

function Tip(
  { view, tip: { player, word, sheet: id, backers = [], misfit } }: { view: View; tip: TipView },
) {
  const people = members(view);
  const author = people.find((each) => each.id === player);
  const faces = people.filter((each) => backers.slice(0, MOST_FACES).includes(each.id));
  const sheet = findSheet(view, id);
  return (
    <li
      class={classes(misfit && "w-best-tip-misfit")}
      style={{ ...author && playerStyle(author), "--length": word.length }}
    >
      <p>
        <strong>{word}</strong>
        <small>{misfit ? "can’t fit" : sheet && sheetName(view, sheet)}</small>
      </p>
      <p>
        <Icon of={Lightbulb} label="A tip from" />
        {author && <PlayerName player={author} />}
        {backers.length > 0 && (
          <span key={backers.length} role="img" aria-label={count(backers.length, "backer")}>
            {faces.map((backer) => <Avatar key={backer.id} player={backer} />)}
            <Icon of={ThumbsUp} />
            {backers.length}
          </span>
        )}
      </p>
    </li>
  );
}
