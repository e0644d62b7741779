import { Clapperboard, RotateCcw } from "lucide";
import { Qr } from "../../ui/art/qr.tsx";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { ShareButton } from "../../ui/controls/share.tsx";
import { useLink } from "../../ui/loading/link.ts";
import { useAction } from "../action.ts";
import { findHost, isHost, type TableSeat, useGame } from "../game.ts";
import { ChooserButton } from "../next/next-game.tsx";
import { Votes } from "../next/votes.tsx";
import { hasStandings, OwnStanding } from "../night/entrances.tsx";
import "./end-actions.css";

/** What a phone offers when the game is over. A replay shows none of it. */
export function EndActions({ seat, again = "Play again" }: { seat: TableSeat; again?: string }) {
  const game = useGame();
  const action = useAction(seat);
  const view = seat.view.value;
  if (!seat.live) return null;
  const replay = view.replay && `replay/${view.replay}`;
  const host = findHost(view);
  return (
    <div class="end-actions">
      <Votes seat={seat} />
      <Refusal problem={action.problem} />
      <div class="end-actions-rows">
        {hasStandings(seat) && (
          <div class="end-actions-pair end-actions-night">
            <OwnStanding seat={seat} />
            {isHost(seat) && (
              <Button
                size="small"
                onClick={() => action.send({ type: "finish_night" })}
              >
                Finish the night
              </Button>
            )}
          </div>
        )}
        <div class="end-actions-pair">
          {replay && <LinkButton icon={Clapperboard} href={replay}>Watch replay</LinkButton>}
          <ShareButton label="Share results" text={game.shareText(view)} path={replay} />
        </div>
        <div class="end-actions-pair">
          {!isHost(seat) && host && (
            <p class="soft">
              <bdi>{host.name}</bdi> picks the next game.
            </p>
          )}
          <ChooserButton seat={seat} />
          {isHost(seat) && (
            <Button
              kind="primary"
              icon={RotateCcw}
              disabled={action.busy}
              onClick={() => action.send({ type: "again" })}
            >
              {again}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

/** The replay's QR code, for the shared screen when the game is over. */
export function ReplayCode({ seat }: { seat: TableSeat }) {
  const { replay } = seat.view.value;
  const link = useLink(replay && `replay/${replay}`);
  if (!link?.qr) return null;
  return (
    <a class="replay-code" href={`replay/${replay}`}>
      <Qr code={link.qr} label="QR code" />
      Watch the replay
    </a>
  );
}
