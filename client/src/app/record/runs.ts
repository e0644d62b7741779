/** Neighbours that have the same key, together and in order. */
export function runs<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const found: [T, ...T[]][] = [];
  let last: unknown;
  for (const item of items) {
    const key = keyOf(item);
    if (found.length && key === last) found[found.length - 1]!.push(item);
    else found.push([item]);
    last = key;
  }
  return found;
}
