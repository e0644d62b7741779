/** Applying the server's patches, whose form `docs/protocol.md` describes. */

type Fields = Record<string, unknown>;

/** A value after a change. The two share whatever has not changed, so that need not be redrawn. */
export function patched(value: unknown, change: unknown): unknown {
  if (Array.isArray(change)) return change[0];
  const edit = change as Fields;
  if (Array.isArray(value)) {
    const { from = 0, length = value.length } = edit as { from?: number; length?: number };
    return Array.from({ length }, (_, at) => {
      const kept = value[at + from];
      return at in edit ? patched(kept, edit[at]) : kept;
    });
  }
  const fields = { ...value as Fields };
  for (const name in edit) {
    fields[name] = patched(fields[name], edit[name]);
    if (fields[name] === undefined) delete fields[name];
  }
  return fields;
}
