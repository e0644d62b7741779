/** Everything that games build their screens from. */

import "./tokens.css";
import "./base.css";

export { useAction } from "../room/action.ts";
export { Announce, useAnnounce } from "./announce.tsx";
export { Avatar, PlayerName, playerStyle } from "./art/avatar.tsx";
export { Awaited } from "./loading/awaited.tsx";
export { Button, IconButton, LinkButton } from "./controls/button.tsx";
export { classes } from "./classes.ts";
export { Confetti } from "./art/confetti.tsx";
export { Segmented, Stepper, Switch } from "./controls/options.tsx";
export { useCountdown } from "../room/countdown.ts";
export { Confirm, Dialog } from "./frames/dialog.tsx";
export { EndActions, ReplayCode } from "../room/phone/end-actions.tsx";
export { isHost, members } from "../room/game.ts";
export type { GameModule } from "../room/game.ts";
export { Icon } from "./art/icon.tsx";
export { JoinBadge, JoinPanel, Qr } from "../room/table/join-panel.tsx";
export { Keyboard, type KeyState } from "./controls/keyboard.tsx";
export { useKeys } from "./controls/hardware-keys.ts";
export { useLoad } from "./loading/load.ts";
export { PhoneFrame } from "../room/phone/frame.tsx";
export { PlayerList } from "../room/table/player-list.tsx";
export { Refusal } from "./controls/refusal.tsx";
export { RuleStep } from "./art/rule-step.tsx";
export { ShareButton } from "./controls/share.tsx";
export { useSound } from "./sound.ts";
export { Tile, TileWord } from "./art/tile.tsx";
export { count, list, mention } from "./wording.ts";
