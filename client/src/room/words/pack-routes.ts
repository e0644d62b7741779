/** The routes for word packs, which open to the host's token. */

import { request } from "../../net/api.ts";
import type { PackPreview, ShippedPack } from "../../net/protocol.ts";
import { findTicket } from "../../net/tickets.ts";

export const MOST_BYTES = 2 ** 20;

export function shippedPacks(): Promise<ShippedPack[]> {
  return request("api/packs");
}

export function previewPack(code: string, list: Blob): Promise<PackPreview> {
  return asHost(code, "/preview", "POST", list);
}

export function choosePack(code: string, name: string, words: readonly string[]) {
  const list = new Blob([JSON.stringify(words)]);
  return asHost<PackPreview>(code, `?name=${encodeURIComponent(name)}`, "PUT", list);
}

export function removePack(code: string): Promise<unknown> {
  return asHost(code, "", "DELETE");
}

function asHost<T>(code: string, rest: string, method: string, body?: Blob): Promise<T> {
  return request(`api/rooms/${code}/pack${rest}`, { method, body, token: findTicket(code)?.token });
}
