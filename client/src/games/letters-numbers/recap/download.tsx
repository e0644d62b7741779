import { Download } from "lucide";
import { Button } from "../../../ui/kit.ts";
import { saveFile } from "../../../ui/browser/save-file.ts";
import type { View } from "../protocol.ts";
import { faces, withPlayers } from "../seat.ts";
import { findTeam } from "../teams/teams.ts";
import { answerText, roundTitle } from "../wording.ts";
import { type Cell, csv } from "./spreadsheet.ts";

// deno-fmt-ignore
const HEADINGS = [
  "Round", "Kind", "Tiles", "Target", "Best", "Maximum", "Player", "Team", "Answer", "Total",
  "Points", "Junior bonus", "Found the best", "Note",
];

/** A row for each player in each round. It comes from the view, so family mode applies. */
function rows(view: View): Cell[][] {
  return view.recap.flatMap((round) => {
    const written = (text?: string | null) => text && answerText(text, round).replace(/\s/g, " ");
    return withPlayers(view, round.answers).map(({ line, player }) => [
      round.number,
      roundTitle(round),
      faces(round).join(round.kind === "numbers" ? " | " : ""),
      round.target,
      written(round.best),
      round.maximum,
      player.name,
      findTeam(view, line.team)?.name,
      written(line.text),
      line.value,
      line.points,
      line.bonus,
      round.found_by.includes(player.id) ? "Yes" : "No",
      line.text ? line.reason : "No answer.",
    ]);
  });
}

export function DownloadButton({ view }: { view: View }) {
  function download() {
    const file = new Blob([csv([HEADINGS, ...rows(view)])], { type: "text/csv;charset=utf-8" });
    saveFile(`letters-and-numbers-${view.replay}.csv`, file);
  }
  return <Button size="small" icon={Download} onClick={download}>Download as CSV</Button>;
}
