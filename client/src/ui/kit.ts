/** Everything that games build their screens from. */

import "./tokens.css";
import "./base.css";

export { useAction } from "./action.ts";
export { Announce, useAnnounce } from "./announce.tsx";
export { Avatar, PlayerName, playerStyle } from "./avatar.tsx";
export { Awaited } from "./awaited.tsx";
export { Button, IconButton, LinkButton } from "./button.tsx";
export { classes } from "./classes.ts";
export { Confetti } from "./confetti.tsx";
export { Segmented, Stepper, Switch } from "./controls.tsx";
export { useCountdown } from "./countdown.ts";
export { Confirm, Dialog } from "./dialog.tsx";
export { EndActions, ReplayCode } from "./end-actions.tsx";
export { isHost, members } from "./game.ts";
export type { GameModule } from "./game.ts";
export { Icon } from "./icon.tsx";
export { JoinBadge, JoinPanel, Qr } from "./join-panel.tsx";
export { Keyboard, type KeyState } from "./keyboard.tsx";
export { useKeys } from "./keys.ts";
export { useLoad } from "./load.ts";
export { PhoneFrame } from "./phone-frame.tsx";
export { PlayerList } from "./player-list.tsx";
export { Refusal } from "./refusal.tsx";
export { RuleStep } from "./rule-step.tsx";
export { ShareButton } from "./share.tsx";
export { useSound } from "./sound.ts";
export { Tile, TileWord } from "./tile.tsx";
export { count, list, mention } from "./wording.ts";
