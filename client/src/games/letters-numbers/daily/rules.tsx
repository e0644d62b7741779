import { RuleStep } from "../../../ui/kit.ts";
import { RoundRules } from "../round-rules.tsx";
import { ClockFace } from "../studio/clock.tsx";

export function Rules() {
  return (
    <>
      <RuleStep title="Five rounds a day" picture={<ClockFace swept={0.6} seconds={12} />}>
        Everyone gets the same tiles, and 30 seconds a round. Every target can be made exactly. The
        leaderboard goes by points, and then by time on the clock, which stops when you tap Done. It
        does not stop if you leave, but you may rest between rounds. Play to the end each day to
        keep your streak.
      </RuleStep>
      <RoundRules />
    </>
  );
}
