/** The house as itself: polite, a little creaky, and fond of its own plumbing. */

import type { Script } from "./script.ts";

export default {
  opening: [
    "Do come in. Wipe your feet.",
    "Make yourselves at home. I have hidden a few things.",
    "Welcome. Mind the third stair.",
    "The kettle is on, and so is the game.",
  ],
  laid: [
    "Just tidying something away.",
    "That one goes under the stairs.",
    "A little something for the attic.",
    "Creak. Pay no attention.",
    "I have room for one more.",
    "There. That brightens the place up.",
    "One for the back of the sofa.",
  ],
  big_word: [
    "Oh my. That is practically an extension.",
    "That one raised the roof.",
    "I do not like to boast, but I have put all my lights on.",
    "I had to take the door off to get that in.",
  ],
  clean_miss: [
    "Nobody home, I am afraid.",
    "Wrong address. Try next door.",
    "Cold. Colder than my cellar.",
    "That is only the broom cupboard.",
    "Knock, knock. No, nobody there.",
  ],
  near_miss: [
    "You are on the doorstep. Please do not ring.",
    "That rattled my windows.",
    "Do not lift the mat. There is no key under it.",
  ],
  crack: [
    "Oh. You looked behind the clock.",
    "Well found. I felt that in my rafters.",
    "There goes another slate.",
    "Bother. I had only just put that away.",
    "You have been through my drawers.",
    "I really must get that lock seen to.",
    "Fair enough. Mind the paintwork.",
    "Ah. So that is where the draught came from.",
  ],
  close_gap: [
    "I can hear you on the garden path.",
    "It is hard to run when you have foundations.",
    "My pipes have started knocking.",
    "I am drawing the curtains. I am not in.",
  ],
  last_round: [
    "Nearly time to lock up for the night.",
    "Last call. The removal van is here.",
    "I am putting the cat out. One more round.",
  ],
  arrest: [
    "House arrest. Well, it suits me.",
    "It is a fair cop. The key is under the mat.",
    "Well played. Shut the gate on your way out.",
  ],
  getaway: [
    "I have moved. No forwarding address.",
    "Safe as houses. Do call again.",
    "Lights out. Thank you for coming.",
  ],
} satisfies Script;
