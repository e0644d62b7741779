/** An excitable inventor of very silly explosions, a little deaf from them. */

import type { Script } from "./script.ts";

export default {
  opening: [
    "HELLO! SORRY, AM I SHOUTING? IT WAS QUITE A BANG!",
    "Fingers in ears, everybody! Here we go!",
    "Has anybody seen my eyebrows? These are spares.",
    "Three, two, one… what comes next? Oh yes. RUN!",
  ],
  laid: [
    "Tick, tock, tick, tock. I love that tune.",
    "Don’t shake that one. It’s full of custard.",
    "Fizz, fizz! There goes another!",
    "I made that one in my shed. I used to have a shed.",
    "Is it meant to be smoking? Probably!",
    "Just a little pop, to keep my hand in.",
    "Light the blue vowel and stand well back.",
  ],
  big_word: [
    "KA-BOOM! Did you see the size of that?",
    "Wheee! That one rattled the moon!",
    "Ooooh! Aaaah! Come on, join in!",
    "That’s my biggest since the jelly factory!",
  ],
  clean_miss: [
    "Pffffft. A dud!",
    "Ha! Wrong wire!",
    "Missed by a mile! I measured!",
    "Damp squib! Damp squib!",
    "WHAT? SPEAK UP! Oh, I see. No.",
  ],
  near_miss: [
    "Eek! Not that wire! Not the one next to it either!",
    "Warm! Hot! My trousers are smouldering!",
    "Careful, careful, CAREFUL!",
  ],
  crack: [
    "Aww. You’ve defused it.",
    "No fair! That one hadn’t gone off yet!",
    "Oh, fizzlesticks!",
    "Who put a bucket of sand on my word?",
    "That was my favourite! It had sparkles!",
    "Well, that blew up in my face. Again.",
    "Bangers and mash! How did you know?",
    "Boo! And not the kind with an M on the end!",
  ],
  close_gap: [
    "My fuse is getting awfully short!",
    "Is that a siren, or are my ears still ringing?",
    "More rockets! Tie more rockets to the car!",
    "Uh-oh. Uh-oh. That’s the noise I make before a bang.",
  ],
  last_round: [
    "Time for the grand finale! Goggles on!",
    "Ten, nine, eight… I’m off in a minute!",
    "Last fuse lit! No take-backs!",
  ],
  arrest: [
    "Oh, blast.",
    "Can I have a cell with a fireplace? No? A candle?",
    "I’ll come quietly. WELL, FAIRLY QUIETLY.",
  ],
  getaway: [
    "We have lift-off! Byeeeee!",
    "Gone in a puff of smoke! Cough, cough.",
    "It’s been a BLAST!",
  ],
} satisfies Script;
