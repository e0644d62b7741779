import type { VillainId } from "../culprit.ts";
import type { Script } from "./script.ts";

/** Each villain's lines, fetched only by a table that meets them. */
export const SCRIPTS: Readonly<Record<VillainId, () => Promise<{ default: Script }>>> = {
  doctor_dee: () => import("./doctor-dee.ts"),
  house: () => import("./house.ts"),
  mad_bomber: () => import("./mad-bomber.ts"),
  senator_golden: () => import("./senator-golden.ts"),
  spider_queen: () => import("./spider-queen.ts"),
  wordsmith: () => import("./wordsmith.ts"),
};
