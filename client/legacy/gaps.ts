/** The `gap` of a flex box, made of margins. Chromium read it for years before it obeyed it. */

type Side = "left" | "right" | "top" | "bottom";
/** Null for text and for `::before` and `::after`, which can be given no margin. */
type Item = HTMLElement | null;

/** The properties that have been set on each element. */
const changed = new WeakMap<Element, string[]>();

export function lacksGaps(): boolean {
  const box = document.createElement("div");
  box.style.cssText = "display: flex; flex-direction: column; row-gap: 1px";
  box.append(document.createElement("div"), document.createElement("div"));
  const { scrollHeight } = document.body.appendChild(box);
  box.remove();
  return scrollHeight === 0;
}

/** The nearest element whose own margins no change within `element` can alter. */
export function gapRoot(element: Element): Element {
  const { flexWrap, display } = getComputedStyle(element);
  const involved = flexWrap !== "nowrap" || display === "contents";
  return involved && element.parentElement ? gapRoot(element.parentElement) : element;
}

/** Space out the items of every flex box in and under the roots. */
export function makeGaps(roots: readonly Element[]): void {
  const within = roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>("*")]);
  for (const element of within) {
    changed.get(element)?.forEach((property) => element.style.removeProperty(property));
    changed.delete(element);
  }
  const plan = new Plan();
  for (const box of [...roots, ...within]) {
    if (box instanceof HTMLElement && box.firstChild) space(box, plan);
  }
  plan.carryOut();
}

/** Lengths to add to what the styles say. Nothing is written until all has been read. */
class Plan {
  #sums = new Map<HTMLElement, Record<string, string>>();

  /** False if the property is `auto` or `none`, which is left so. */
  add(element: Item, property: string, pixels: number): boolean {
    if (!element) return false;
    const sums = this.#sums.get(element) ?? {};
    const before = sums[property] ?? String(element.computedStyleMap().get(property));
    if (before === "auto" || before === "none") return false;
    if (pixels) this.#sums.set(element, { ...sums, [property]: `calc(${before} + ${pixels}px)` });
    return true;
  }

  carryOut(): void {
    for (const [element, sums] of this.#sums) {
      for (const [property, sum] of Object.entries(sums)) element.style.setProperty(property, sum);
      changed.set(element, Object.keys(sums));
    }
  }
}

function space(box: HTMLElement, plan: Plan): void {
  const style = getComputedStyle(box);
  if (!style.display.endsWith("flex")) return;
  const [columnGap, rowGap] = [parseFloat(style.columnGap) || 0, parseFloat(style.rowGap) || 0];
  if (!columnGap && !rowGap) return;
  const items = itemsOf(box);
  if (items.length < 2) return;

  const isRow = style.flexDirection.startsWith("row");
  const [gap, lineGap] = isRow ? [columnGap, rowGap] : [rowGap, columnGap];
  const [across, down]: [Side, Side][] = [["left", "right"], ["top", "bottom"]];
  const [along, between] = isRow ? [across!, down!] : [down!, across!];
  if (style.flexDirection.endsWith("reverse")) along.reverse();
  if (style.direction === "rtl") across!.reverse();

  // Where lines break is not known, so there every item has half a gap on each side.
  const wraps = style.flexWrap !== "nowrap";
  const [start, end] = along.map((side) => `margin-${side}`) as [string, string];
  items.slice(1).forEach((item, index) => {
    const before = items[index]!;
    const first = wraps && plan.add(before, end, gap / 2) ? gap / 2 : 0;
    if (!plan.add(item, start, gap - first)) plan.add(before, end, gap - first);
  });
  if (!wraps) return;
  if (plan.add(items[0]!, start, gap / 2)) widen(box, along[0], gap / 2, plan);
  if (plan.add(items.at(-1)!, end, gap / 2)) widen(box, along[1], gap / 2, plan);
  if (items.includes(null)) return;
  for (const side of between) {
    items.forEach((item) => plan.add(item, `margin-${side}`, lineGap / 2));
    widen(box, side, lineGap / 2, plan);
  }
}

/** Make room for the outermost half gap: from the padding if it can, so that the box stays put. */
function widen(box: HTMLElement, side: Side, pixels: number, plan: Plan): void {
  const padding = parseFloat(getComputedStyle(box).getPropertyValue(`padding-${side}`));
  const taken = Math.min(padding, pixels);
  plan.add(box, `padding-${side}`, -taken);
  plan.add(box, `margin-${side}`, taken - pixels);
  const sizes = side === "left" || side === "right" ? ["width", "max-width"] : ["height"];
  sizes.forEach((size) => plan.add(box, size, pixels - taken));
}

/** In the order in which they are laid out. */
function itemsOf(box: Element): Item[] {
  const generated = (pseudo: string) => {
    const style = getComputedStyle(box, pseudo);
    return !["", "none", "normal"].includes(style.content) && inFlow(style) ? [null] : [];
  };
  const children = [...box.childNodes].flatMap((child): Item[] => {
    if (!(child instanceof Element)) return child.textContent!.trim() ? [null] : [];
    const style = getComputedStyle(child);
    if (style.display === "contents") return itemsOf(child);
    return inFlow(style) ? [child as HTMLElement] : [];
  });
  const order = (item: Item) => item ? Number(getComputedStyle(item).order) : 0;
  return [...generated("::before"), ...children, ...generated("::after")]
    .sort((a, b) => order(a) - order(b));
}

function inFlow({ display, position }: CSSStyleDeclaration): boolean {
  return display !== "none" && position !== "absolute" && position !== "fixed";
}
