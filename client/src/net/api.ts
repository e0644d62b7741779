/** The server's routes. Every address is relative to the page's base, so sub-paths work. */

import type { Link, NewLink, NewRoom, NightPage, Problem, Replay, RoomInfo } from "./protocol.ts";

/** A route refused, or could not be reached. The message is fit to show to a person. */
export class Refused extends Error implements Problem {
  constructor(readonly code: string, message: string, readonly status = 0) {
    super(message);
  }
}

/** Anything thrown, as something to tell a person. */
export function asProblem(error: unknown): Problem {
  if (error instanceof Refused) return error;
  return { code: "failed", message: "That did not load. Check your connection and try again." };
}

export function isNotFound(error: unknown): boolean {
  return error instanceof Refused && error.status === 404;
}

/** The full address of a path below the home page, such as `join/BCDF`. */
export function address(path: string): string {
  return new URL(path, document.baseURI).href;
}

interface Request {
  /** A blob is sent as it is, and anything else as JSON. */
  body?: unknown;
  /** POST if there is a body, and otherwise GET. */
  method?: string;
  token?: string | null;
}

/** Ask a route for JSON. Throws `Refused`. */
export async function request<T>(path: string, options: Request = {}): Promise<T> {
  const response = await ask(path, options);
  const answer = await response.json().catch(() => null);
  if (answer === null) throw refusal(response, null);
  return answer;
}

/** Ask a route for whatever it gives. Throws `Refused`. */
export async function ask(path: string, { body, method, token }: Request): Promise<Response> {
  const headers: Record<string, string> = {};
  if (body !== undefined && !(body instanceof Blob)) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(address(path), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refused("unreachable", "The server can’t be reached. Check your connection.");
  });
  if (response.ok) return response;
  throw refusal(response, await response.json().catch(() => null));
}

function refusal(response: Response, answer: Problem | null): Refused {
  return new Refused(
    answer?.code ?? "unavailable",
    answer?.message ?? "The server is not answering. Try again in a moment.",
    response.status,
  );
}

export function createRoom(room: NewRoom): Promise<RoomInfo> {
  return request("api/rooms", { body: room });
}

export function findRoom(code: string): Promise<RoomInfo> {
  return request(`api/rooms/${encodeURIComponent(code)}`);
}

/** An address for `path` that another device can follow, with its QR code. */
export function makeLink(path: string, base = address("./")): Promise<Link> {
  return request("api/links", { body: { path, base } satisfies NewLink });
}

export function fetchReplay(id: string, token?: string | null): Promise<Replay> {
  return request(`api/replays/${encodeURIComponent(id)}`, { token });
}

export function fetchNight(id: string): Promise<NightPage> {
  return request(`api/nights/${encodeURIComponent(id)}`);
}

/** A finished game's review, in the game's own type. */
export function fetchReview<Review>(id: string, token?: string | null): Promise<Review> {
  return request(`api/replays/${encodeURIComponent(id)}/review`, { token });
}
