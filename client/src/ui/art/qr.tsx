import type { QrCode } from "../../net/protocol.ts";
import "./qr.css";

/** Its side is `--qr-size`. It holds its place while `code` is on its way. */
export function Qr({ code, label }: { code: QrCode | null | undefined; label: string }) {
  const size = code?.size ?? 1;
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <path d={code?.path} />
    </svg>
  );
}
