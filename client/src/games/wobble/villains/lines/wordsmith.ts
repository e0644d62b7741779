/** A pedant, who reviews the investigation as if it were a bad novel. */

import type { Script } from "./script.ts";

export default {
  opening: [
    "Chapter one, in which some detectives are hopelessly outclassed.",
    "Ah, my readers! Do try not to move your lips.",
    "Once upon a time, I got away with it. The end.",
    "I shall be marking your spelling. In red.",
  ],
  laid: [
    "Another small masterpiece. No autographs, please.",
    "The plot thickens. I stir it myself.",
    "A mere footnote, but what a footnote.",
    "I chose that one for its lovely silhouette.",
    "Do look it up. If you can spell it.",
    "One writes for the ages. And for the points.",
    "And so to the next chapter. Do keep up.",
  ],
  big_word: [
    "Magnificent! I may have to lie down and admire myself.",
    "They will teach that word in schools.",
    "Such sweep! Such style! Such a lot of points!",
    "I should like to thank the alphabet, and me.",
  ],
  clean_miss: [
    "Not one letter! It takes a gift to be so wrong.",
    "A bold work of fiction.",
    "See me after class.",
    "I have read better guesses in alphabet soup.",
    "Nought out of ten, and that is for neatness.",
  ],
  near_miss: [
    "A misprint! Nothing like it! Look elsewhere!",
    "No, no. Quite wrong. Stop looking at that letter.",
    "Is it warm in here, or is it my prose?",
  ],
  crack: [
    "Plagiarism! I wrote that first!",
    "You have spoilt the ending!",
    "That was only a rough draft.",
    "Unhand my vowels, you brutes!",
    "I am lost for words. Well, for that one.",
    "Everybody is a critic.",
    "Drat, bother and other synonyms!",
    "I never cared for that word anyway.",
  ],
  close_gap: [
    "This is not how I plotted it!",
    "Kindly stop reading over my shoulder!",
    "I feel a cliffhanger coming on, and I am the cliff.",
    "Quick, a twist! Has anybody got a twist?",
  ],
  last_round: [
    "The final page! I do hope you like sad endings.",
    "Last chapter, detectives. My taxi is in the epilogue.",
    "I have only two words left to write: The End.",
  ],
  arrest: [
    "A sentence? For me? Do make it a short one.",
    "I demand a rewrite!",
    "Very well, book me. At least it is a book.",
  ],
  getaway: [
    "And I lived happily ever after!",
    "Farewell, adieu and toodle-oo. Look out for the sequel!",
    "You have been a wonderful audience. Dreadful detectives.",
  ],
} satisfies Script;
