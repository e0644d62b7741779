/**
 * A television's remote control, whose OK is Enter. Left and right go through the controls in
 * reading order, so that none is out of reach. Up and down go to the nearest that lies that way.
 */

const CONTROLS = "a[href], button, input, select, summary, textarea";

/** Move the focus as an arrow key asks. False if the key is left to the browser. */
export function steer(key: string): boolean {
  const focused = document.activeElement as HTMLElement;
  if (needs(focused, key)) return false;
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(isUsable);
  const place = controls.indexOf(focused);
  const step = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  const target = place < 0
    ? controls.find(isInSight)
    : isSideways(key)
    ? controls.at((place + step) % controls.length)
    : nearest(controls.filter(isInSight), focused, step);
  target?.focus();
  return target !== undefined;
}

function isSideways(key: string): boolean {
  return key === "ArrowLeft" || key === "ArrowRight";
}

/** A line of text keeps left and right until its caret is at that end. */
function needs(focused: Element, key: string): boolean {
  if (focused.matches("select, textarea, [type=number], [type=radio], [type=range]")) return true;
  if (!(focused instanceof HTMLInputElement) || !isSideways(key)) return false;
  const end = key === "ArrowLeft" ? 0 : focused.value.length;
  return [focused.selectionStart, focused.selectionEnd].some((at) => at !== null && at !== end);
}

function isUsable(control: HTMLElement): boolean {
  return control.tabIndex >= 0 && control.offsetWidth > 0 &&
    !control.matches(":disabled, [inert] *, details:not([open]) > :not(summary) *") &&
    getComputedStyle(control).visibility === "visible";
}

/** With none in sight, up and down scroll, so that no text is skipped. */
function isInSight(control: Element): boolean {
  const { top, bottom } = control.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Of the controls wholly below `from`, or for a `step` of -1 wholly above. */
function nearest(controls: HTMLElement[], from: Element, step: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const ways = controls.map((control) => {
    const there = control.getBoundingClientRect();
    const ahead = step > 0 ? there.top - here.bottom : here.top - there.bottom;
    const aside = Math.max(0, there.left - here.right, here.left - there.right);
    return { control, ahead, length: ahead + aside };
  });
  return ways.filter(({ ahead }) => ahead > -1).sort((a, b) => a.length - b.length)[0]?.control;
}
