import { Check } from "lucide";
import { Avatar, classes, Icon, PlayerName } from "../../../ui/kit.ts";
import type { Result, RoundView } from "../protocol.ts";
import { findPlayer, type RoundProps, withPlayers } from "../seat.ts";
import "../studio/desks.css";
import { Crest, JuniorMark } from "../teams/crest.tsx";
import { findTeam } from "../teams/teams.ts";
import { answerText, remark } from "../wording.ts";
import "./results.css";

/** How long the results take to appear, the best last. */
export const SUSPENSE = 1200;

const LONG_ANSWER = 32;
const LONG_REMARK = 28;

function isLong({ text }: Result, round: RoundView): boolean {
  return text !== null && answerText(text, round).length > LONG_ANSWER;
}

interface ResultsProps extends RoundProps {
  results: readonly Result[];
  /** Each stands for its team, whose crest and total it shows. */
  forTeams?: boolean;
}

/** Answers of a round, with their points and the totals so far. Sized by its font. */
export function Results({ seat, round, results, forTeams }: ResultsProps) {
  const view = seat.view.value;
  const most = round.results?.[0]?.points;
  return (
    <ol
      class={`ln-results ln-results-${round.kind}`}
      aria-label={forTeams ? "Teams’ answers" : "Answers"}
    >
      {withPlayers(view, results).map(({ line, player }, index) => {
        const team = forTeams ? findTeam(view, line.team) : undefined;
        const seated = findPlayer(view, player.id);
        const scorer = team ?? seated;
        return (
          <li
            key={player.id}
            class={classes(
              "ln-row ln-result",
              line.points ? line.points === most && "ln-row-gold" : "ln-result-none",
              isLong(line, round) && "ln-result-long",
              remark(line).length > LONG_REMARK && "ln-result-wordy",
            )}
            style={{ animationDelay: `${SUSPENSE * (1 - (index + 1) / results.length)}ms` }}
          >
            <span class="ln-desk-face">
              {team ? <Crest team={team} /> : <Avatar player={player} />}
              {!team && seated?.ready && (
                <span class="ln-badge">
                  <Icon of={Check} label="Ready" />
                </span>
              )}
            </span>
            <span class="ln-result-who">
              {team && <strong>{team.name}</strong>}
              {(line.text || !team) && <PlayerName player={player} />}
              {line.allowance && <JuniorMark />}
              {line.text && remark(line) && <small class="ln-one-line">{remark(line)}</small>}
            </span>
            {line.text
              ? (
                <bdi class="ln-result-answer ln-one-line" dir="ltr">
                  {answerText(line.text, round)}
                </bdi>
              )
              : <span class="ln-result-blank">No answer</span>}
            <strong class="ln-result-points">{line.points ? `+${line.points}` : 0}</strong>
            <span class="ln-result-total">
              <small>{scorer ? "Total" : "Left"}</small> {scorer?.score ?? "–"}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
