import type { ComponentChildren } from "preact";
import { PlayerList } from "../../../room/kit.ts";
import { Car } from "../../crossword/art/car.tsx";
import type { CardView, LobbyView } from "../protocol.ts";
import { detectives, HOUSE, type WobbleSeat } from "../seat.ts";
import { VillainPortrait } from "../villains/lazy.ts";

const STRENGTHS = [
  { value: "casual", label: "Casual", hint: "Follows the marks, and forgets the sums" },
  { value: "sharp", label: "Sharp", hint: "Misses nothing" },
];

interface SidesProps {
  seat: WobbleSeat;
  lobby: LobbyView;
  /** The cards to name under their holders. */
  cards?: readonly CardView[];
  /** Goes under the mastermind's chair. */
  children?: ComponentChildren;
}

/** The detectives' seats and the mastermind's chair, and who is in them. */
export function Sides({ seat, lobby, cards = [], children }: SidesProps) {
  const view = seat.view.value;
  const { holder } = view.chair;
  const cardOf = ({ id }: { id: string }) => cards.find((card) => card.holder === id)?.name;
  return (
    <div class="w-sides">
      <section class="w-side w-side-detectives">
        <h2>
          <Car side="detectives" /> Detectives
        </h2>
        <PlayerList
          seat={seat}
          players={detectives(view)}
          detail={cardOf}
          vacancies={seat.me === null ? lobby.free_seats : 0}
          strengths={lobby.free_seats > 0 ? STRENGTHS : undefined}
        />
      </section>
      <section class="w-side w-side-mastermind">
        <h2>
          <Car side="mastermind" /> Mastermind
        </h2>
        {holder !== HOUSE && (
          <PlayerList
            seat={seat}
            players={view.players.filter(({ id }) => id === holder)}
            detail={cardOf}
          />
        )}
        {holder === HOUSE && (
          <p class="player-row">
            {view.case
              ? (
                <span class="avatar w-house-villain">
                  <VillainPortrait villain={view.case.villain} />
                </span>
              )
              : <HouseMask />}
            <span class="player-row-text">
              <b class="player-name">{view.case?.villain_name ?? "The house"}</b>
              <small>
                {!view.case && cardOf({ id: HOUSE }) || `Computer, ${view.options.skill}`}
              </small>
            </span>
          </p>
        )}
        {children}
      </section>
    </div>
  );
}

function HouseMask() {
  return (
    <svg class="avatar" viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="9" fill="#e8544f" />
      <path d="M13 15l-1-11h16l-1 11h5v3H8v-3zM7 21h26q1 9-7 9-4 0-6-3-2 3-6 3-8 0-7-9z" />
      <path d="M11 23l6 2q-4 3-6-2zM29 23l-6 2q4 3 6-2z" fill="#fff" />
    </svg>
  );
}
