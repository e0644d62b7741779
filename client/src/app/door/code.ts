/** A room code as it was typed or pasted: in any case, with spaces or dashes, or inside a link. */
export function readCode(typed: string): string {
  const linked = /\/(?:join|tv)\/([^/?#]+)/i.exec(typed)?.[1];
  return (linked ?? typed).normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}
