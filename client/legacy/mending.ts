/** Keeps the layout mended: after each change to the page, and before it is painted or measured. */

import { containers } from "./containers.ts";
import type { Write } from "./elements.ts";
import { formulas } from "./formulas.ts";
import { gapRoot, lacksGaps, makeGaps } from "./gaps.ts";
import type { Needs } from "./needs.ts";
import { relations } from "./relations.ts";

/** One answer may change the next question. No chain in the styles is nearly this long. */
const MOST_ROUNDS = 10;
const MEASURES = /^(offset|client|scroll)(Width|Height)$|^offset(Top|Left)$/;

export function keepMended(needs: Needs): void {
  const gapless = lacksGaps();
  const mutations = new MutationObserver(mendChanged);
  const sizes = new ResizeObserver((entries) => mend(entries.map(({ target }) => target)));
  const watched = new Set<Element>();
  const readers = [containers(needs.containers, needs.queries, watch)];
  if (!CSS.supports("width", "min(1px, 1em)")) readers.push(formulas(needs.formulas));
  let busy = false;

  function watch(container: Element): void {
    if (watched.has(container)) return;
    for (const gone of [...watched].filter(({ isConnected }) => !isConnected)) {
      watched.delete(gone);
      sizes.unobserve(gone);
    }
    watched.add(container);
    sizes.observe(container);
  }

  function mendChanged(records: MutationRecord[]): void {
    if (records.length) mend(records.map(reachOf));
  }

  function mend(changed: (Element | null)[]): void {
    busy = true;
    try {
      const everywhere = write(relations(needs.relations));
      const all = everywhere
        ? [document.body]
        : [...changed, ...mutations.takeRecords().map(reachOf)];
      const present = all.filter((element): element is Element => element?.isConnected === true);
      const roots = outermost(gapless ? present.map(gapRoot) : present);
      for (let round = 0; round < MOST_ROUNDS; round++) {
        if (gapless) makeGaps(roots);
        if (!write(readers.flatMap((read) => roots.flatMap(read)))) break;
      }
    } finally {
      mutations.takeRecords();
      busy = false;
    }
  }

  const mendAll = () => mend([document.body]);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  mutations.observe(document.body, everything);
  addEventListener("resize", mendAll);
  document.head.addEventListener("load", mendAll, true);
  document.fonts.addEventListener("loadingdone", mendAll);
  beforeMeasuring(() => busy || mendChanged(mutations.takeRecords()));
}

/** The element within which a change can be felt. A class or a child may restyle its neighbours. */
function reachOf({ target, attributeName }: MutationRecord): Element | null {
  const isOwn = attributeName === "style" || target === document.body;
  return isOwn ? target as Element : target.parentElement;
}

function outermost(elements: Element[]): Element[] {
  const all = new Set(elements);
  const isWithin = ({ parentElement: parent }: Element): boolean =>
    parent !== null && (all.has(parent) || isWithin(parent));
  return [...all].filter((element) => !isWithin(element));
}

function write(writes: Write[]): boolean {
  return writes.filter((each) => each()).length > 0;
}

/** A script that measures what it has just drawn must find it mended. */
function beforeMeasuring(prepare: () => void): void {
  const prepared = (measure: () => unknown) =>
    function (this: Element) {
      prepare();
      return measure.call(this);
    };
  for (const prototype of [Element.prototype, HTMLElement.prototype]) {
    for (
      const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))
    ) {
      if (MEASURES.test(name)) Object.defineProperty(prototype, name, { get: prepared(get!) });
      if (name === "getBoundingClientRect") {
        Object.defineProperty(prototype, name, { value: prepared(value) });
      }
    }
  }
}
