/** The generic parts that screens are built from. They know nothing of rooms or of games. */

import "./tokens.css";
import "./base.css";

export { Announce, useAnnounce } from "./announce.tsx";
export { Avatar, PlayerName, playerStyle } from "./art/avatar.tsx";
export { Confetti } from "./art/confetti.tsx";
export { Icon } from "./art/icon.tsx";
export { Qr } from "./art/qr.tsx";
export { RuleStep } from "./art/rule-step.tsx";
export { Tile, TileWord } from "./art/tile.tsx";
export { classes } from "./classes.ts";
export { Button, IconButton, LinkButton } from "./controls/button.tsx";
export { useKeys } from "./keys/hardware-keys.ts";
export { Keyboard, type KeyState } from "./keys/keyboard.tsx";
export { Segmented, Stepper, Switch } from "./controls/options.tsx";
export { Refusal } from "./controls/refusal.tsx";
export { ShareButton } from "./controls/share.tsx";
export { useElapsed } from "./elapsed.ts";
export { useFit } from "./frames/fit.ts";
export { Confirm, Dialog } from "./frames/dialog.tsx";
export { Awaited } from "./loading/awaited.tsx";
export { useLoad } from "./loading/load.ts";
export { onDemand } from "./loading/on-demand.tsx";
export { memo } from "./memo.tsx";
export { useSound } from "./sound/effects.ts";
export { count, list, mention } from "./wording.ts";
