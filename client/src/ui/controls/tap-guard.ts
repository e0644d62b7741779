/**
 * A tap acts on what the player saw. A control ignores taps for a moment after it appears, changes
 * what it means, or comes to lie under a finger that has just tapped something else.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap in a double tap, and than it takes to see a change and hold back. */
const MOMENT_MS = 450;

/** When the latest finger came down. */
let pressedAt = 0;
/** For each guarded control, how to have it ignore taps until some time. */
const guards = new WeakMap<Element, (until: number) => void>();

interface TapGuard<E> {
  ref: RefObject<E | null>;
  /** True while taps are being ignored. Nothing looks different, so nothing flickers. */
  held: boolean;
  /** Wrap a handler, so that an event that comes too soon does nothing at all. */
  guarded<Fired extends Event>(handle?: (event: Fired) => void): (event: Fired) => void;
}

/** `means` says what a tap would do, and to what. If it is left out, the control's words do. */
export function useTapGuard<E extends Element>(means?: string | number): TapGuard<E> {
  const ref = useRef<E>(null);
  const meant = useRef<string | number>(undefined);
  const heldUntil = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [held, setHeld] = useState(true);

  function hold(until: number) {
    if (until <= heldUntil.current) return;
    heldUntil.current = until;
    setHeld(true);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setHeld(false), Math.ceil(until - performance.now()));
  }

  useLayoutEffect(() => {
    if (!ref.current) return;
    guards.set(ref.current, hold);
    const meaning = means ?? wordsOf(ref.current);
    if (meaning !== meant.current) hold(performance.now() + MOMENT_MS);
    meant.current = meaning;
  });
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  return {
    ref,
    held,
    guarded: (handle) => (event) => {
      if (endsTyping(event) || beganAt(event) >= heldUntil.current) return handle?.(event);
      // Neither a form nor a link may act on it either.
      event.preventDefault();
      event.stopPropagation();
    },
  };
}

/** For a hardware key: a test of whether what it `means` changed only a moment ago. */
export function useJustChanged(means: string): () => boolean {
  const latest = useRef({ means, since: -Infinity });
  if (means !== latest.current.means) latest.current = { means, since: performance.now() };
  return () => performance.now() - latest.current.since < MOMENT_MS;
}

/** Follow every finger. Call this once. */
export function watchTaps(): void {
  let frame = 0;
  const stopLooking = () => cancelAnimationFrame(frame);

  addEventListener("pointerdown", ({ timeStamp, clientX, clientY, target }) => {
    pressedAt = timeStamp;
    const pressed = controlOf(target as Element);
    const until = timeStamp + MOMENT_MS;
    const look = () => {
      const under = controlOf(document.elementFromPoint(clientX, clientY));
      if (under && under !== pressed) guards.get(under)?.(until);
      if (performance.now() < until) frame = requestAnimationFrame(look);
    };
    stopLooking();
    frame = requestAnimationFrame(look);
  }, { capture: true });

  // What a player scrolls into place is no surprise to them.
  addEventListener("scroll", stopLooking, { capture: true });
}

function controlOf(element: Element | null): Element | null {
  return element?.closest("button, a") ?? null;
}

function wordsOf(control: Element): string {
  const names = ["aria-label", "aria-pressed"];
  return [control.textContent, ...names.map((name) => control.getAttribute(name))].join();
}

/** Enter in a field clicks its form's button, and is meant for what was typed. */
function endsTyping(event: Event): boolean {
  const field = document.activeElement;
  return event.type === "click" && !isByPointer(event) && field instanceof HTMLInputElement;
}

function isByPointer(event: Event): boolean {
  return event.type === "click" && (event as MouseEvent).detail > 0;
}

/** A tap counts from when the finger came down, however late a busy page hears of it. */
function beganAt(event: Event): number {
  return isByPointer(event) ? pressedAt : event.timeStamp;
}
