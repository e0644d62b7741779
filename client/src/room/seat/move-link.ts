/** A link that carries a seat. Its secret is in the fragment, which no browser sends or logs. */

export function movePath(code: string, secret: string): string {
  return `join/${code}#move=${secret}`;
}

/** The secret that this page was opened with, if any. It leaves the address bar and the history. */
export function takeMoveSecret(): string | undefined {
  const secret = /^#move=(\w+)/.exec(location.hash)?.[1];
  if (secret) history.replaceState(history.state, "", location.pathname);
  return secret;
}
