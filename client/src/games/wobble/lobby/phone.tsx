import { Eye, Search, SlidersHorizontal, VenetianMask } from "lucide";
import { useState } from "preact/hooks";
import {
  isHost,
  JoinBadge,
  JoinPanel,
  PlayerList,
  useAction,
  useStart,
} from "../../../room/kit.ts";
import { Button, Confirm, Dialog, Refusal, Segmented, Switch } from "../../../ui/kit.ts";
import { Hand } from "../powers/lazy.ts";
import type { LobbyView, Options } from "../protocol.ts";
import { HOUSE, nameOf, ownSeat, type WobbleSeat } from "../seat.ts";
import { useSeating } from "../seating.ts";
import "./lobby.css";
import { Lean, OptionsForm, OptionsSummary } from "./options.tsx";
import { Sides } from "./sides.tsx";
import { Skyline } from "./skyline.tsx";
import { STORY } from "./story.ts";

interface LobbyProps {
  seat: WobbleSeat;
  lobby: LobbyView;
}

export function LobbyPhone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const action = useStart(seat);
  const { lobby, powers, watchers } = view;
  if (!lobby) return null;
  return (
    <div class="w-lobby">
      <div class="w-lobby-page">
        <div class="w-lobby-story">
          <p>{STORY}</p>
          <Skyline />
        </div>
        <div class="stack">
          {powers && <Hand seat={seat} powers={powers} />}
          <Sides seat={seat} lobby={lobby} cards={powers?.cards} />
          {seat.me !== null && <SeatChoices seat={seat} lobby={lobby} />}
          {watchers.length > 0 && <PlayerList seat={seat} players={watchers} />}
        </div>
        <div class="stack">
          <TableOptions seat={seat} lobby={lobby} />
          <div class="card">
            <JoinPanel seat={seat} compact />
          </div>
        </div>
      </div>
      <div class="w-lobby-start">
        {/* With no shared screen, the host reads the code out. */}
        {isHost(seat) && <JoinBadge seat={seat} />}
        <Refusal problem={action.problem} />
        {isHost(seat)
          ? (
            <Button
              kind="primary"
              size="large"
              wide
              disabled={!lobby.can_start || action.busy}
              onClick={action.start}
            >
              {lobby.can_start ? "Start the chase" : "Waiting for a detective"}
            </Button>
          )
          : (
            <p>
              {view.host
                ? `${nameOf(view, view.host)} will start the game.`
                : "Waiting for players."}
            </p>
          )}
      </div>
    </div>
  );
}

/** The seats that this player could move to. */
function SeatChoices({ seat, lobby }: LobbyProps) {
  const { take, problem, barred } = useSeating(seat);
  const [warning, setWarning] = useState(false);
  const role = ownSeat(seat)?.role;
  const sit = (role: "detective" | "mastermind" | "watcher") => () => take(role);
  if (barred) return <p class="soft">You have seen the racks, so you can only watch this game.</p>;
  return (
    <>
      <div class="w-seat-choices">
        {role !== "detective" && lobby.free_seats > 0 && (
          <Button icon={Search} onClick={sit("detective")}>Be a detective</Button>
        )}
        {seat.view.value.chair.holder === HOUSE && (
          <Button
            icon={VenetianMask}
            onClick={() => setWarning(true)}
          >
            Be the mastermind
          </Button>
        )}
        {role && <Button kind="quiet" icon={Eye} onClick={sit("watcher")}>Watch</Button>}
      </div>
      <Refusal problem={problem} />
      {warning && (
        <Confirm
          title="This is the harder seat"
          action="Take the chair"
          onConfirm={sit("mastermind")}
          onClose={() => setWarning(false)}
        >
          You build the crossword alone, against everyone else, and keep your screen to yourself. If
          you need a break, the house can play your racks.
        </Confirm>
      )}
    </>
  );
}

function TableOptions({ seat, lobby }: LobbyProps) {
  const { options } = seat.view.value;
  const action = useAction(seat);
  const [editing, setEditing] = useState(false);
  const change = (changes: Partial<Options>) =>
    action.send({ type: "options", options: { ...changes } });
  const preset = lobby.presets.find(({ chosen }) => chosen);
  const hosting = isHost(seat);
  return (
    <section class="card stack">
      <h2 class={hosting ? "visually-hidden" : undefined}>{preset?.name ?? "Table rules"}</h2>
      {hosting && (
        <Segmented
          bare
          label="Preset"
          value={preset}
          options={lobby.presets.map((each) => ({
            value: each,
            label: each.id === "even" ? `${each.name} (experts)` : each.name,
          }))}
          onChange={(chosen) => chosen && change(chosen.options)}
        />
      )}
      {preset && <p class="soft">{preset.text}</p>}
      <OptionsSummary view={seat.view.value} lobby={lobby} />
      {hosting && (
        <>
          <Switch
            label="Character powers"
            hint="Everyone gets a card, and spends charges on its power."
            value={options.powers}
            onChange={(powers) => change({ powers })}
          />
          <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>More options</Button>
        </>
      )}
      {!editing && <Refusal problem={action.problem} />}
      {editing && hosting && (
        <Dialog title="Options" onClose={() => setEditing(false)}>
          <div class="w-options-verdict">
            {action.problem ? <Refusal problem={action.problem} /> : <Lean lobby={lobby} />}
          </div>
          <OptionsForm options={options} onChange={change} />
        </Dialog>
      )}
    </section>
  );
}
