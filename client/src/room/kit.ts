/** The parts of a room that games build their screens from. */

export { useAction } from "./action.ts";
export { useCountdown } from "./countdown.ts";
export type { Shot } from "./demonstration/shots.ts";
export { useStart } from "./demonstration/start.ts";
export {
  type Demonstration,
  findHost,
  type GameModule,
  isHost,
  members,
  placings,
} from "./game.ts";
export { Votes } from "./next/votes.tsx";
export { EndActions, ReplayCode } from "./phone/end-actions.tsx";
export { PhoneFrame } from "./phone/frame.tsx";
export { JoinBadge, JoinPanel } from "./table/join-panel.tsx";
export { PlayerList } from "./table/player-list.tsx";
export { AppealButton, MoveRefusal } from "./words/appeals.tsx";
export { PackButton } from "./words/pack.tsx";
