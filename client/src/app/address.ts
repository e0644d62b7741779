export interface Address {
  /** The first part of the path. */
  page: string;
  rest: string;
  query: URLSearchParams;
}

/** Take a route apart. A broken escape stays as it was typed, so its page finds no such thing. */
export function readAddress(route: string): Address {
  const [path = "", query] = route.split("?");
  const [page = "", ...parts] = path.split("/");
  return { page, rest: decode(parts.join("/")), query: new URLSearchParams(query) };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
