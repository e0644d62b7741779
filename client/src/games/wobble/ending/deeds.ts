/** Something true and kind to say of each person, from the finished game's sheets. */

import type { PlayerView } from "../../../net/protocol.ts";
import { nameable, placings } from "../../../room/game.ts";
import { count, list } from "../../../ui/wording.ts";
import { crackingGuess, isAllBoxes, isMasked } from "../../crossword/crossword.ts";
import type { GuessView, SheetView } from "../../crossword/protocol.ts";
import { inRotation, lettersFound } from "../play/standing.ts";
import type { View } from "../protocol.ts";
import { HOUSE } from "../seat.ts";

export interface Credit {
  player: PlayerView;
  role: "mastermind" | "detective" | "deputy";
  /** Their best first. There is always one. */
  deeds: string[];
}

/** For one who neither guessed nor sent a tip. */
const MODEST = ["Stood by the team", "Kept watch", "Was on the case", "Joined the chase"];

/** Everyone who played, with those who have left since: the seats first, and then the deputies. */
export function creditsOf(view: View): Credit[] {
  const people = nameable(view);
  const ids = [
    ...view.players.map(({ id }) => id),
    ...view.chair.owner ? [view.chair.owner] : [],
    ...view.watchers.map(({ id }) => id).filter((id) => view.deputies.includes(id)),
    ...placings(view).map(({ player }) => player),
  ];
  return [...new Set(ids)].flatMap((id) => {
    const player = people.find((each) => each.id === id);
    if (!player) return [];
    const role = roleOf(view, id);
    const deeds = role === "mastermind" ? mastermindsDeeds(view) : sleuthsDeeds(view, player);
    return [{ player, role, deeds }];
  });
}

function roleOf(view: View, id: string): Credit["role"] {
  if (id === view.chair.owner || id === view.chair.holder) return "mastermind";
  const seated = view.players.some((player) => player.id === id) ||
    guessesOf(view).some(({ player }) => player === id);
  return !seated && (view.deputies.includes(id) || id in view.tips_sent) ? "deputy" : "detective";
}

function guessesOf({ sheets }: View): GuessView[] {
  return sheets.flatMap(({ guesses }) => guesses);
}

function byPoints(sheets: readonly SheetView[]): SheetView[] {
  return [...sheets].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
}

/** The best word that was never cracked. */
export function bestKeptSecret({ sheets }: View): SheetView | undefined {
  return byPoints(sheets).find(({ cracked, word }) => !cracked && word && !isMasked(word));
}

/** "ENVY", "ENVY and TRAIN", or "ENVY and 2 more". */
function named(sheets: readonly SheetView[]): string {
  const words = sheets.map(({ word }) => word ?? "");
  return words.length > 2 ? `${words[0]} and ${words.length - 1} more` : list(words);
}

function sleuthsDeeds(view: View, player: PlayerView): string[] {
  const { id } = player;
  const crackedBy = (part: "player" | "tipster") =>
    byPoints(view.sheets).filter((sheet) => crackingGuess(sheet)?.[part] === id);
  const [cracks, tipOffs] = [crackedBy("player"), crackedBy("tipster")];
  const hunches = cracks.filter(({ guesses }) => guesses.length === 1);
  const others = cracks.filter((sheet) => !hunches.includes(sheet));
  const leads = guessesOf(view).filter((guess) => !isAllBoxes(guess))
    .sort((a, b) => lettersFound(b) - lettersFound(a));
  const lead = leads.find((guess) => guess.player === id);
  const usedTip = leads.find((guess) => guess.tipster === id);
  const sent = view.tips_sent[id] ?? 0;
  const deeds = [
    hunches.length > 0 && `Cracked ${named(hunches)} first go`,
    others.length > 0 && `Cracked ${named(others)}`,
    tipOffs.length > 0 && `Tip cracked ${named(tipOffs)}`,
    lead &&
    (lettersFound(lead)
      ? `Found ${count(lettersFound(lead), "letter")} with ${lead.word}`
      : `Ruled out every letter of ${lead.word}`),
    usedTip && `Gave the tip ${usedTip.word}`,
    sent > 0 && `Sent ${count(sent, "tip")}`,
  ].filter((deed) => typeof deed === "string");
  return deeds.length > 0 ? deeds : [inRotation(MODEST, player.colour)];
}

function mastermindsDeeds(view: View): string[] {
  if (view.chair.holder === HOUSE) return ["Had a hand in the plot"];
  const secret = bestKeptSecret(view);
  const [toughest] = [...view.sheets].sort((a, b) => b.guesses.length - a.guesses.length);
  const tries = toughest?.guesses.length ?? 0;
  return [
    secret && `Kept ${secret.word} secret to the end`,
    tries > 1 && `Drew ${tries} guesses with ${toughest?.word}`,
    `Led the chase for ${count(view.round, "round")}`,
  ].filter((deed) => typeof deed === "string");
}
