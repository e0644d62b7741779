/** The share of the maximum over time: a mark for each result, and a line for their trend. */

import { TrendingDown, TrendingUp } from "lucide";
import { useRef } from "preact/hooks";
import type { Share } from "../../../net/protocol.ts";
import { count, Icon } from "../../../ui/kit.ts";
import { useSize } from "../../../ui/frames/size.ts";
import "./chart.css";
import { month, shortDate } from "../dates.ts";
import { average, best, gain, reach, runningAverage } from "./form.ts";
import { runs } from "../runs.ts";

const MARGIN = { top: 10, right: 10, bottom: 26, left: 46 };
const RULED_AT = [0, 25, 50, 75, 100];

/** They differ in shape as well as colour. Each path is drawn about the origin, two units wide. */
const MARKS: Record<Share["of"], { label: string; path: string }> = {
  match: { label: "Games", path: "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0" },
  daily: { label: "Dailies", path: "M0-1.25L1.25 0L0 1.25L-1.25 0z" },
  drill: { label: "Practice", path: "M0-1.1L1.15 .9H-1.15z" },
};

export function Chart({ shares }: { shares: readonly Share[] }) {
  const back = reach(shares);
  const lately = Math.round(average(shares.slice(-back)));
  const gained = gain(shares);
  return (
    <section class="card stack record-chart">
      <header>
        <div>
          <h2>Share of the maximum</h2>
          <p class="soft">Your points, out of what perfect play would have scored.</p>
        </div>
        <p class="record-lately">
          <strong>{lately}%</strong> <small>{back > 1 ? `over your last ${back}` : "so far"}</small>
        </p>
      </header>
      <Plot shares={shares} />
      <ul class="record-legend">
        {[...new Set(shares.map((each) => each.of))].map((of) => (
          <li key={of}>
            <svg viewBox="-1.5 -1.5 3 3" aria-hidden="true">
              <path class={`record-mark-${of}`} d={MARKS[of].path} />
            </svg>
            {MARKS[of].label}
          </li>
        ))}
        {gained !== null && gained !== 0 && (
          <li class="record-gain">
            <Icon of={gained > 0 ? TrendingUp : TrendingDown} />
            {gained > 0 ? "Up" : "Down"} {count(Math.abs(gained), "point")} since{" "}
            {shortDate(shares[0]!.at)}
          </li>
        )}
      </ul>
      <Months shares={shares} />
    </section>
  );
}

/** Results are evenly spaced in the order of play, so that a month away leaves no gap. */
function Plot({ shares }: { shares: readonly Share[] }) {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const [left, right, floor] = [MARGIN.left, width - MARGIN.right, height - MARGIN.bottom];
  const last = shares.length - 1;
  const x = (index: number) => left + (right - left) * (last ? index / last : 0.5);
  const y = (percent: number) => floor - (floor - MARGIN.top) * percent / 100;
  const trend = runningAverage(shares).map((each, index) => `${x(index)} ${y(each)}`).join("L");
  const size = Math.max(1.5, Math.min(6, (right - left) / shares.length));
  const [from, to] = [shortDate(shares[0]!.at), shortDate(shares[last]!.at)];
  const label = [
    `${count(shares.length, "result")} since ${from}.`,
    `First ${shares[0]!.percent}%, latest ${shares[last]!.percent}%, best ${best(shares)}%.`,
  ].join(" ");

  return (
    <div ref={frame} class="record-plot">
      {width > 0 && (
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
          {RULED_AT.map((percent) => (
            <g key={percent}>
              <path class="record-rule" d={`M${left} ${y(percent)}H${right}`} />
              <text x={left - 12} y={y(percent) + 4} text-anchor="end">{percent}%</text>
            </g>
          ))}
          <text x={left} y={height - 4}>{from}</text>
          {to !== from && <text x={right} y={height - 4} text-anchor="end">{to}</text>}
          <path class="record-area" d={`M${x(0)} ${floor}L${trend}V${floor}z`} />
          <g opacity={size < 3 ? 0.55 : 1}>
            {shares.map(({ of, percent }, index) => (
              <path
                key={index}
                class={`record-mark-${of}`}
                d={MARKS[of].path}
                transform={`translate(${x(index)} ${y(percent)}) scale(${size})`}
              />
            ))}
          </g>
          <path class="record-trend" d={`M${trend}`} pathLength={1} />
        </svg>
      )}
    </div>
  );
}

function Months({ shares }: { shares: readonly Share[] }) {
  const months = runs(shares, ({ at }) => month(at)).reverse();
  return (
    <details class="record-months">
      <summary>Month by month</summary>
      <table>
        <thead>
          <tr>
            {["Month", "Results", "Average", "Best"].map((name) => (
              <th key={name} scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {months.map((run) => (
            <tr key={run[0].at}>
              <th scope="row">{month(run[0].at)}</th>
              <td>{run.length}</td>
              <td>{Math.round(average(run))}%</td>
              <td>{best(run)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
