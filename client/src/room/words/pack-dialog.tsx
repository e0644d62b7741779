import { BookOpen, ClipboardPaste, Package } from "lucide";
import { useState } from "preact/hooks";
import { Menu } from "../../ui/controls/menu.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { Awaited } from "../../ui/loading/awaited.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { count, mention } from "../../ui/wording.ts";
import type { TableSeat } from "../game.ts";
import { OwnPack } from "./own-pack.tsx";
import { choosePack, removePack, shippedPacks } from "./pack-routes.ts";
import { useRequest } from "../../ui/loading/requesting.ts";

export function PackDialog({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const { code, pack } = seat.view.value;
  const [own, setOwn] = useState(false);
  const shipped = useLoad(shippedPacks, null);
  const request = useRequest();
  if (own) return <OwnPack code={code} onClose={onClose} />;
  return (
    <Dialog title="Word pack" onClose={onClose}>
      <p class="soft">
        The puzzles in every game are made from the pack. Any word in the dictionary still counts.
      </p>
      <Refusal problem={request.problem} />
      <Awaited of={shipped}>
        {(packs) => (
          <Menu
            onChosen={request.clear}
            items={[
              pack && {
                icon: BookOpen,
                label: "No pack",
                hint: `Put ${mention(pack)} away`,
                onSelect: () => request.run(removePack(code), onClose),
              },
              {
                icon: ClipboardPaste,
                label: "Your own words",
                hint: "Paste a spelling list or some in-jokes, or choose a file",
                onSelect: () => setOwn(true),
              },
              ...packs.map(({ name, about, words }) => ({
                icon: Package,
                label: name,
                hint: `${about} · ${count(words.length, "word")}`,
                onSelect: () => request.run(choosePack(code, name, words), onClose),
              })),
            ]}
          />
        )}
      </Awaited>
    </Dialog>
  );
}
