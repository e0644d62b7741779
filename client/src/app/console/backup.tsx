import { Archive, Download } from "lucide";
import { Button, Refusal } from "../../ui/kit.ts";
import { useRequest } from "../../ui/loading/requesting.ts";
import { saveFile } from "../../ui/browser/save-file.ts";
import { fetchBackup } from "./api.ts";
import { Panel } from "./panel.tsx";

export function Backup() {
  const request = useRequest();
  const download = () => request.run(fetchBackup(), (file) => saveFile(file.name, file));
  return (
    <Panel
      icon={Archive}
      title="Backup"
      about="Everything in one file. It holds the dailies’ answers and this console’s key, so keep it to yourself."
    >
      <div class="console-actions">
        <Button icon={Download} disabled={request.busy} onClick={download}>
          Download a backup
        </Button>
      </div>
      <Refusal problem={request.problem} />
    </Panel>
  );
}
