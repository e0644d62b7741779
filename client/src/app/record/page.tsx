/** This device's record: what it comes to, and all that is in it. */

import { CircleCheck, Medal } from "lucide";
import type { RecordPage as Record } from "../../net/protocol.ts";
import { Loading, Message, Page } from "../../ui/frames/page.tsx";
import { Icon, useLoad } from "../../ui/kit.ts";
import { revisits } from "../../ui/browser/router.ts";
import { fetchRecord } from "./api.ts";
import { Chart } from "./chart/chart.tsx";
import { History } from "./history.tsx";
import { Bests, Portrait, Streaks } from "./summary.tsx";
import { Invitation } from "./invitation.tsx";
import { ERASED, Keeping } from "./keeping/keeping.tsx";
import "./page.css";

export default function RecordPage({ rest }: { rest: string }) {
  const { value: record, problem, retry } = useLoad(fetchRecord, revisits.value);
  if (problem) {
    return (
      <Message icon={Medal} title="Can’t show your record" text={problem.message} onRetry={retry} />
    );
  }
  if (!record) return <Loading />;
  const { entries, summary } = record;
  return (
    <Page title="Your record" wide>
      {rest === ERASED && !entries.length && (
        <p class="record-erased" role="status">
          <Icon of={CircleCheck} /> Your record has been erased.
        </p>
      )}
      {entries.length ? <Played record={record} /> : <Invitation />}
      <Keeping empty={!entries.length && !summary.name} />
    </Page>
  );
}

function Played({ record }: { record: Record }) {
  const { shares, streaks, bests } = record.summary;
  return (
    <>
      <Portrait summary={record.summary} />
      {shares.length > 0 && <Chart shares={shares} />}
      {streaks.length > 0 && <Streaks streaks={streaks} />}
      {bests.length > 0 && <Bests bests={bests} />}
      <History first={record} />
    </>
  );
}
