import type { Leader, Leaderboard } from "../../net/protocol.ts";
import { Awaited, classes } from "../../ui/kit.ts";
import type { Loaded } from "../../ui/loading/load.ts";
import { clock } from "../../ui/wording.ts";
import "./daily.css";
import type { Daily } from "./listing.ts";
import "./records.css";

export function Leaders(
  { daily, board }: { daily: Daily; board: Loaded<Leaderboard | undefined> },
) {
  return (
    <Awaited of={board}>
      {({ placings, players }) => (
        <div class="stack">
          {players === 0
            ? <p class="soft">Nobody has finished a first go at this one.</p>
            : (
              <table class="d-leaders" aria-label="Leaderboard">
                <thead>
                  <tr class="eyebrow">
                    <th scope="col">Rank</th>
                    <th scope="col">Name</th>
                    <th scope="col">{daily.measure}</th>
                    <th scope="col">Time</th>
                  </tr>
                </thead>
                <tbody>
                  {placings.map((placing) => (
                    <Line
                      key={placing.name}
                      daily={daily}
                      {...placing}
                    />
                  ))}
                </tbody>
              </table>
            )}
          <p class="d-small">
            Only first goes count. There are no accounts, so the board rests on honour.
          </p>
        </div>
      )}
    </Awaited>
  );
}

function Line({ rank, name, result, you, daily }: Leader & { daily: Daily }) {
  const { won, figure, millis, remark } = daily.tell(result);
  return (
    <tr class={you ? "d-you" : undefined}>
      <td>
        <b class={classes("d-rank", won && rank <= 3 && `d-rank-${rank}`)}>{rank}</b>
      </td>
      <th scope="row">
        <bdi>{name}</bdi>
        {you && <span class="soft">&nbsp;(you)</span>}
        {remark && <small class="soft">{remark}</small>}
      </th>
      <td>{figure}</td>
      <td>{clock(millis)}</td>
    </tr>
  );
}
