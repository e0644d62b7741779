import { useLayoutEffect } from "preact/hooks";

export type Mood = "night" | "studio";

/** Name the tab, and dress the whole document, the browser's own bars included, in a mood. */
export function useSetting(title: string | null, mood: Mood): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    document.title = title ? `${title} · Word Parlour` : "Word Parlour";
    root.dataset.mood = mood;
    document.querySelector("meta[name=theme-color]")
      ?.setAttribute("content", getComputedStyle(root).getPropertyValue("--bg"));
  }, [title, mood]);
}
