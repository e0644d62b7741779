import { RuleStep } from "../../../ui/kit.ts";
import { RoundRules } from "../solo/rules.tsx";
import { ClockFace } from "../studio/clock.tsx";

export function Rules() {
  return (
    <>
      <RuleStep title="As many as you like" picture={<ClockFace swept={0} />}>
        Play with the clock or without, and stop whenever you please. A conundrum that you miss, or
        the best everyday word in your letters, comes back a few days later, until you get it.
      </RuleStep>
      <RoundRules />
    </>
  );
}
