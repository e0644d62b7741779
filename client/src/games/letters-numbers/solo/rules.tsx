import { RuleStep, TileWord } from "../../../ui/kit.ts";
import { Target } from "../studio/board.tsx";

/** The three kinds of round, for somebody who is playing alone. */
export function RoundRules() {
  return (
    <>
      <RuleStep title="Letters" picture={<TileWord word="LONGER" />}>
        Make the longest word you can, using each tile once. It scores a point a letter, or 18 for
        all nine. You can change your answer until the clock stops.
      </RuleStep>
      <RuleStep
        title="Numbers"
        picture={
          <span style={{ fontSize: "28px" }}>
            <Target target={725} />
          </span>
        }
      >
        Reach the target with + − × ÷, using each tile once and only whole numbers above zero. Spot
        on scores 10, within five 7, and within ten 5. It can always be done exactly.
      </RuleStep>
      <RuleStep title="The conundrum">
        Nine letters hide one word, which is worth 10. A wrong buzz costs nothing.
      </RuleStep>
    </>
  );
}
