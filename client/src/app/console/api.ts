/** The console's routes. Each that changes something answers with how things then stand. */

import { ask, request } from "../../net/api.ts";
import type * as shapes from "./protocol.ts";
import { consoleSecret } from "./secret.ts";

function owner<T>(method: string, path: string, body?: unknown): Promise<T> {
  return request(`api/host/${path}`, { method, body, token: consoleSecret() });
}

export const server = {
  read: () => owner<shapes.ServerState>("GET", "server"),
  set: (what: "family" | "sharing", on: boolean) =>
    owner<shapes.ServerState>("PUT", what, { on } satisfies shapes.Toggle),
};

export const rooms = {
  read: () => owner<shapes.OpenRooms>("GET", "rooms"),
  close: (code: string) => owner<shapes.OpenRooms>("DELETE", `rooms/${code}`),
};

export const names = {
  read: (search: string) =>
    owner<shapes.BoardNames>("GET", `names?${new URLSearchParams({ search })}`),
  change: (
    how: "rename" | "remove" | "release",
    body: shapes.NameChosen | shapes.Renaming,
    search: string,
  ) => owner<shapes.BoardNames>("POST", `names/${how}?${new URLSearchParams({ search })}`, body),
};

export const requests = {
  read: () => owner<shapes.JoinRequests>("GET", "requests"),
  join: (code: string) => owner<shapes.JoinRequests>("POST", `requests/${code}`),
  refuse: (code: string) => owner<shapes.JoinRequests>("DELETE", `requests/${code}`),
};

const about = (file: File) => new URLSearchParams({ file: file.name });

export const dictionary = {
  read: () => owner<shapes.Dictionary>("GET", "dictionary"),
  preview: (file: File) =>
    owner<shapes.ListPreview>("POST", `dictionary/preview?${about(file)}`, file),
  use: (file: File) => owner<shapes.Dictionary>("PUT", `dictionary?${about(file)}`, file),
  reset: () => owner<shapes.Dictionary>("DELETE", "dictionary"),
  rule: (body: shapes.Ruling) => owner<shapes.Dictionary>("POST", "dictionary/rulings", body),
};

export async function fetchBackup(): Promise<File> {
  const response = await ask("api/host/backup", { token: consoleSecret() });
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([await response.blob()], name ?? "word-parlour.db");
}
