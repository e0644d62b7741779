import { RuleStep } from "../../ui/kit.ts";
import { RoundRules, Tip } from "./round-rules.tsx";
import { ClockFace } from "./studio/clock.tsx";
import { JUNIOR_RULE } from "./wording.ts";

export function Rules() {
  return (
    <>
      <RoundRules />
      <RuleStep title="Beat the clock" picture={<ClockFace swept={0.6} seconds={12} />}>
        You take turns to pick the tiles, and only the first right buzz wins a conundrum. Your
        answer stays secret, and you can change it until time is up. When everyone taps Done, the
        round ends early. With a keyboard, just type: Enter sends, Space shuffles, and{" "}
        <span translate={false}>V, C, L and S</span> pick.
        <Tip>send a safe answer early, then look for a better one.</Tip>
      </RuleStep>
      <RuleStep title="TV rules">
        The host can choose a long, strict game: fifteen rounds, at least four consonants, points
        for the best answer only, and one buzz each. Leaders who tie play conundrums until one wins.
      </RuleStep>
      <RuleStep title="Teams and juniors">
        In teams, everyone still answers, and a team scores its best answer in each round. The host
        can mark anyone as a junior. {JUNIOR_RULE}
      </RuleStep>
      <p class="soft">
        The letter piles, best answers, computer players, formats, teams and juniors are this
        edition’s own.
      </p>
    </>
  );
}
