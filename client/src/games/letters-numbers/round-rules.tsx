import type { ComponentChildren } from "preact";
import { RuleStep, Tile, TileWord } from "../../ui/kit.ts";
import { Target } from "./studio/board.tsx";

const NINE_ACROSS = { "--tile-size": "27px" };

/** The three kinds of round, which are the same at a table and alone. */
export function RoundRules() {
  return (
    <>
      <RuleStep
        title="Letters: find the longest word"
        picture={
          <>
            <span style={NINE_ACROSS}>
              <TileWord word="TRAPSELNO" />
            </span>
            <span class="ln-gold" style={NINE_ACROSS}>
              <TileWord word="PERSONAL" />
            </span>
          </>
        }
      >
        Make a word from nine letters, using each tile once. It scores a point a letter, or 18 for
        all nine. You learn whether it is in the dictionary only when time is up.
        <Tip>
          set aside an ending such as{" "}
          <span translate={false}>ING, ED or S</span>, and shuffle the rest.
        </Tip>
      </RuleStep>
      <RuleStep
        title="Numbers: make the target"
        picture={
          <>
            <Tile>100</Tile>×<Tile>7</Tile>+<Tile>25</Tile>=
            <span style={{ fontSize: "28px" }}>
              <Target target={725} />
            </span>
          </>
        }
      >
        Combine any of six tiles with + − × ÷, each tile once. Every step must give a whole number
        above zero. Spot on scores 10, within five 7, and within ten 5. Tap Keep to turn your sum so
        far into a tile.
        <Tip>multiply a large tile to get close, then close the gap with the small ones.</Tip>
      </RuleStep>
      <RuleStep
        title="Conundrum: unscramble the word"
        picture={
          <>
            <span style={NINE_ACROSS}>
              <TileWord word="COOLTEACH" look="accent" />
            </span>
            <span class="ln-gold" style={NINE_ACROSS}>
              <TileWord word="CHOCOLATE" />
            </span>
          </>
        }
      >
        Nine letters hide one word. Spell it and buzz to score 10. A wrong buzz costs nothing, so
        keep trying.
      </RuleStep>
    </>
  );
}

export function Tip({ children }: { children: ComponentChildren }) {
  return (
    <p>
      <strong>Tip:</strong> {children}
    </p>
  );
}
