import type { ComponentChildren } from "preact";
import { RuleStep, Tile, TileWord } from "../../ui/kit.ts";
import { Target } from "./studio/board.tsx";
import { ClockFace } from "./studio/clock.tsx";
import { JUNIOR_RULE } from "./wording.ts";

const NINE_ACROSS = { "--tile-size": "27px" };

export function Rules() {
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
        One player picks nine vowels and consonants, and everyone hunts for a word, using each tile
        once. It scores a point a letter, or 18 for all nine. You learn whether it is in the
        dictionary only when time is up.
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
        title="Conundrum: buzz first"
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
        Nine letters hide one word. The first to spell it and buzz scores 10. A wrong buzz costs
        nothing, so keep trying. A word from the host’s pack can have four to twelve letters.
      </RuleStep>
      <RuleStep title="Beat the clock" picture={<ClockFace swept={0.6} seconds={12} />}>
        Your answer stays secret, and you can change it until time is up. When everyone taps Done,
        the round ends early. With a keyboard, just type: Enter sends, Space shuffles, and{" "}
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

function Tip({ children }: { children: ComponentChildren }) {
  return (
    <p>
      <strong>Tip:</strong> {children}
    </p>
  );
}
