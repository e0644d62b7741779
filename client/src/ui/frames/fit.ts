import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Give an element of fixed size the largest font, up to `most` pixels, at which all its content
 * fits. It is measured again when `shape` or its own size changes, and once the fonts have loaded.
 * With no `most`, the font is left alone.
 */
export function useFit<E extends HTMLElement>(most: number | undefined, shape: unknown) {
  const ref = useRef<E>(null);
  useLayoutEffect(() => {
    const fit = () => {
      const element = ref.current;
      if (!element || !most) return;
      let [fits, overflows] = [4, most + 0.5];
      while (overflows - fits > 0.5) {
        const size = Math.floor(fits + overflows) / 2;
        element.style.fontSize = `${size}px`;
        if (holdsChildren(element)) fits = size;
        else overflows = size;
      }
      element.style.fontSize = `${fits}px`;
    };
    fit();
    document.fonts.ready.then(fit);
    const observer = new ResizeObserver(fit);
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [most, shape]);
  return ref;
}

// Offsets, unlike scroll sizes, ignore a child that is part way through an animation.
function holdsChildren(element: HTMLElement): boolean {
  return ([...element.children] as HTMLElement[]).every((child) =>
    child.offsetTop >= 0 &&
    child.offsetLeft >= 0 &&
    child.offsetTop + child.offsetHeight <= element.clientHeight &&
    child.offsetLeft + child.offsetWidth <= element.clientWidth
  );
}
