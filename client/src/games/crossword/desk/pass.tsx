import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm } from "../../../ui/kit.ts";

interface PassProps {
  allowed: boolean;
  onPass(): void;
  /** How passing could end the game, if it could. */
  warning?: string;
  /** What passing gives up. */
  children: ComponentChildren;
}

/** A button that passes, after asking. The question goes if the turn does. */
export function Pass({ allowed, onPass, warning, children }: PassProps) {
  const [asking, setAsking] = useState(false);
  if (asking && !allowed) setAsking(false);
  return (
    <>
      <Button size="small" disabled={!allowed} onClick={() => setAsking(true)}>Pass</Button>
      {asking && (
        <Confirm
          title={warning ? "This could end the game" : "Pass this round?"}
          action="Pass"
          danger={!!warning}
          onConfirm={onPass}
          onClose={() => setAsking(false)}
        >
          {children} {warning && <strong>{warning}</strong>}
        </Confirm>
      )}
    </>
  );
}
