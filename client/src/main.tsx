import "./ui/kit.ts";
import { GAMES } from "./games.ts";

Object.values(GAMES).forEach((load) => load());
