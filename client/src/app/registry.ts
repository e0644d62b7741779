/** Every game that this client can show. A game's code is fetched only when it is needed. */

import { crosswords } from "../games/dailies/listings.tsx";
import { rounds } from "../games/letters-numbers/daily/listing.tsx";
import { poster as lettersNumbers } from "../games/letters-numbers/poster.tsx";
import { DRILL } from "../games/letters-numbers/practice/listing.ts";
import { poster as manhunt } from "../games/manhunt/poster.tsx";
import { poster as wobble } from "../games/wobble/poster.tsx";
import { Catalogue } from "../room/catalogue.ts";

const GAMES = {
  wobble: { poster: wobble, load: () => import("../games/wobble/game.tsx") },
  "letters-numbers": {
    poster: lettersNumbers,
    load: () => import("../games/letters-numbers/game.tsx"),
  },
  manhunt: { poster: manhunt, load: () => import("../games/manhunt/game.tsx") },
  daily: { load: () => import("../games/dailies/game.tsx") },
  [rounds.game]: { load: () => import("../games/letters-numbers/daily/game.tsx") },
  [DRILL]: { load: () => import("../games/letters-numbers/practice/game.tsx") },
};

export const CATALOGUE = new Catalogue(GAMES, [...crosswords, rounds]);
