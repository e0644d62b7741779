import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** False in a replay, where screens take no keys and make no sound or announcement. */
export const LiveContext = createContext(true);

export function useLive(): boolean {
  return useContext(LiveContext);
}
