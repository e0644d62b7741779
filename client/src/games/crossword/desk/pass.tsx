import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm } from "../../../ui/kit.ts";

interface PassProps {
  allowed: boolean;
  onPass(): void;
  /** What passing gives up. */
  children: ComponentChildren;
}

/** A button that passes, after asking. The question goes if the turn does. */
export function Pass({ allowed, onPass, children }: PassProps) {
  const [asking, setAsking] = useState(false);
  if (asking && !allowed) setAsking(false);
  return (
    <>
      <Button size="small" disabled={!allowed} onClick={() => setAsking(true)}>Pass</Button>
      {asking && (
        <Confirm
          title="Pass this round?"
          action="Pass"
          onConfirm={onPass}
          onClose={() => setAsking(false)}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
