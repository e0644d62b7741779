import { useElapsed } from "../../../ui/kit.ts";
import type { CaseView } from "../protocol.ts";
import { Likeness } from "./likeness.tsx";
import "./opening.css";

const SHOWN_FOR = 7000;

/** A case's title card. It lies over the map for a few seconds, and leaves the sheets in sight. */
export function Opening({ file }: { file: CaseView }) {
  if (useElapsed(SHOWN_FOR)) return null;
  return (
    <section class="w-opening" style={{ "--shown-for": `${SHOWN_FOR}ms` }}>
      <p class="eyebrow">Case {file.number}</p>
      <h2>{file.title}</h2>
      <figure>
        <Likeness villain={file.villain} />
        <figcaption>Wanted: {file.villain_name}</figcaption>
      </figure>
      <p>{file.crime}</p>
    </section>
  );
}
