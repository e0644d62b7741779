/** A politician, who is always making a speech and has never done anything wrong. */

import type { Script } from "./script.ts";

export default {
  opening: [
    "Friends! Voters! Detectives! I deny everything in advance.",
    "I welcome this inquiry, and I shall be leaving shortly.",
    "I have nothing to hide, and I have hidden it well.",
    "Read my lips: no new clues.",
  ],
  laid: [
    "I declare this word open. By which I mean shut.",
    "Another promise delivered. Face down.",
    "That word is a private matter.",
    "I have never seen those tiles before in my life.",
    "A modest word, paid for by your taxes.",
    "No comment. And you may quote me.",
    "A word for the people! The people may not see it.",
  ],
  big_word: [
    "A landslide! Somebody bring me a baby to kiss.",
    "The biggest word in history. Ask anyone I have paid.",
    "They will put up a statue for that. I have ordered it.",
    "Record growth! Mostly in my pockets.",
  ],
  clean_miss: [
    "Wrong in every way. Have you thought of politics?",
    "The motion is defeated!",
    "Thank you for your views. They are in the bin.",
    "Not one letter voted for you.",
    "A fine use of public money. Do it again.",
  ],
  near_miss: [
    "A wicked rumour, and only mostly true!",
    "I do not recall that word. Or any like it.",
    "Next question! Next question, please!",
  ],
  crack: [
    "I demand a recount!",
    "That word was taken out of context.",
    "I was only looking after it for a friend.",
    "Mistakes were made. By my staff.",
    "Who leaked that? Was it the cat?",
    "That word has resigned, to be with its family.",
    "Outrageous! I paid good money for that secret.",
    "I was always against that word.",
  ],
  close_gap: [
    "The polls are wrong! Drive faster, Jenkins!",
    "Now, now. Would anybody like a knighthood?",
    "I am not running away. I am running for office.",
    "Let us be sensible. How about a nice new bridge?",
  ],
  last_round: [
    "The polls are closing, and so is my suitcase.",
    "One last question, then I have a yacht to catch.",
    "I feel a long fact-finding trip coming on.",
  ],
  arrest: [
    "I have decided to spend more time with my cell.",
    "Do you know who I am? Oh. That is why.",
    "I call this a victory, and I shall explain how in ten years.",
  ],
  getaway: [
    "Four more years! On a beach!",
    "Thank you all. I could not have done it without your money.",
    "The inquiry finds that I am miles away.",
  ],
} satisfies Script;
