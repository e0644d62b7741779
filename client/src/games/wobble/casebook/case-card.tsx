import { Star } from "lucide";
import type { ComponentChildren } from "preact";
import { count, Icon } from "../../../ui/kit.ts";
import type { CaseView, Options, RecordView, View } from "../protocol.ts";
import { VillainPortrait } from "../villains/lazy.ts";
import "./case-card.css";

function howToWin({ head_start, target }: Options, { villain_name }: CaseView): string {
  const start = head_start > 0 ? `starts on ${count(head_start, "point")}` : "scores for each word";
  return `${villain_name} ${start}. To win, crack words and draw level before the getaway at ${target}.`;
}

interface CaseCardProps {
  view: View;
  /** The case that is about to begin. */
  file: CaseView;
  /** Goes beside the table's record. */
  children?: ComponentChildren;
}

/** A case as it is put to the table: the crime, who did it, how to win, and the record so far. */
export function CaseCard({ view, file, children }: CaseCardProps) {
  return (
    <section key={file.number} class="w-dossier">
      <div class="w-dossier-photo">
        <VillainPortrait villain={file.villain} />
      </div>
      <div class="w-dossier-words">
        <p class="eyebrow">Case {file.number}</p>
        <h2>{file.title}</h2>
        <p>{file.crime}</p>
      </div>
      <p class="w-dossier-aim">{howToWin(view.options, file)}</p>
      <div class="w-dossier-record">
        {view.record && <Record record={view.record} />}
        {children}
      </div>
    </section>
  );
}

function Record({ record: { rank, stars, standing: { cases, solved } } }: { record: RecordView }) {
  return (
    <p>
      <b>
        <span class="w-dossier-stars">
          {Array.from({ length: stars }, (_, index) => <Icon key={index} of={Star} />)}
        </span>{" "}
        {rank}
      </b>{" "}
      {cases > 0 && <span>{solved} of {cases} solved</span>}
    </p>
  );
}
