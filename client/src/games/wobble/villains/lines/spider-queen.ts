/** A silky, regal hostess, who would love the detectives to stay for dinner. */

import type { Script } from "./script.ts";

export default {
  opening: [
    "Do come into my parlour, little flies.",
    "Guests! How delicious. Delightful, I mean.",
    "You may bow. Mind the web on your way down.",
    "Eight legs, darlings. You will never keep up.",
  ],
  laid: [
    "Another thread. Do walk this way.",
    "Knit one, purl one, fool everyone.",
    "Just a little something I spun before breakfast.",
    "Pretty, is it not? And so very sticky.",
    "We are weaving. Do not disturb us.",
    "Come closer, darlings. Closer than that.",
    "A stitch in crime saves nine.",
  ],
  big_word: [
    "A royal flourish! I would clap, but it takes so long.",
    "My finest silk. You may gasp now.",
    "That one is going on the palace ceiling.",
    "Oh, I could hug myself. Four times over.",
  ],
  clean_miss: [
    "Buzz, buzz, bump. Poor little flies.",
    "We are most amused.",
    "Do keep wriggling. It tickles.",
    "Not a thread, darling. Not a wisp.",
    "Tangled already? And I have hardly begun.",
  ],
  near_miss: [
    "Do not tug that thread. It is holding up my tights.",
    "Careful, darling. That was almost clever.",
    "Something is shaking my web, and I dislike it.",
  ],
  crack: [
    "You have put your foot through my best web!",
    "We are not amused.",
    "That took me all night to knit!",
    "Who let in the feather duster?",
    "How rude. And after I gave you a cocoon each.",
    "Treason! Fetch me my smallest, crossest spider.",
    "A dropped stitch. Nothing more.",
    "I am stamping my foot. This may take a while.",
  ],
  close_gap: [
    "Is that a rolled-up newspaper? Put it down!",
    "Back, I say! One does not crowd a queen!",
    "I am hanging by a thread, darlings.",
    "Eight running shoes, and not one laced!",
  ],
  last_round: [
    "One more thread, and I swing away.",
    "Last dance, little flies. I lead.",
    "My carriage awaits, at the top of the waterspout.",
  ],
  arrest: [
    "Four pairs of handcuffs? How very thorough.",
    "Not the glass and the postcard! So undignified!",
    "I shall be out by spring. I have seen your drains.",
  ],
  getaway: [
    "Ta-ta, darlings! Do stick around.",
    "Up the spout and far away!",
    "Eight legs, and you could not catch one.",
  ],
} satisfies Script;
