/** An ancient, absent-minded alchemist, to whom the detectives are an experiment. */

import type { Script } from "./script.ts";

export default {
  opening: [
    "Ah, visitors. Do not drink anything that winks at you.",
    "The stars foretold that you would come. And lose.",
    "Let the experiment begin. You are the experiment.",
    "Welcome! Mind the toad. He used to be the postman.",
  ],
  laid: [
    "Eye of newt, and a pinch of consonant.",
    "Bubble, bubble. That one is coming along nicely.",
    "Take one word twice a day, after meals.",
    "I found that one at the back of my beard.",
    "Stirred by moonlight, with the wrong spoon.",
    "An old recipe of my grandmother’s. She is a heron now.",
    "Leave to simmer until the police give up.",
  ],
  big_word: [
    "Eureka! Pure gold! Well, pure points.",
    "It lives! It LIVES! And it scores!",
    "Three hundred years of study, and worth every one.",
    "Behold! Go on, behold. I shall wait.",
  ],
  clean_miss: [
    "Fascinating. No trace of a clue at all.",
    "I prescribe a dictionary, and plenty of rest.",
    "My toad guessed better, and he was asleep.",
    "I must write this down: subjects quite baffled.",
    "The crystal ball says no. It is also giggling.",
  ],
  near_miss: [
    "Put that down! It is very nearly the formula!",
    "One drop more and… no, no, forget I spoke.",
    "My beard is tingling. I do not like it.",
  ],
  crack: [
    "By my beard! That was a secret recipe!",
    "The stars did not mention this.",
    "Sorcery! And I should know.",
    "Bats and beakers! Who told you?",
    "Hm. I must have carried the newt twice.",
    "Impossible! I wrote it in invisible ink!",
    "Back to the cauldron, I suppose.",
    "Oh, is that what it was? I had forgotten.",
  ],
  close_gap: [
    "Where did I put the vanishing cream? It has vanished!",
    "This experiment is getting out of hand.",
    "My horoscope says: beware of people in hats.",
    "Faster, horseless carriage! Must I turn you into a horse?",
  ],
  last_round: [
    "The planets are lining up, and so is my luggage.",
    "One more drop, and I shall be a puff of green smoke.",
    "The sand is nearly through the glass, my dears.",
  ],
  arrest: [
    "Iron bars! Give me a week and they will be cheese.",
    "I foresaw this. I merely forgot.",
    "Somebody will have to feed the toad.",
  ],
  getaway: [
    "Now you see me. Now you… poof!",
    "The experiment is a success! Do keep the toad.",
    "Until next century, detectives!",
  ],
} satisfies Script;
