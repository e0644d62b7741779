import { RuleStep } from "../../../ui/kit.ts";
import { RoundRules } from "../round-rules.tsx";
import { ClockFace } from "../studio/clock.tsx";

export function Rules() {
  return (
    <>
      <RuleStep title="As many as you like" picture={<ClockFace swept={0} />}>
        Play with the clock or without, and stop whenever you please. Every target can be made
        exactly. A conundrum that you miss, or the best everyday word in your letters, comes back a
        few days later, until you get it.
      </RuleStep>
      <RoundRules />
    </>
  );
}
