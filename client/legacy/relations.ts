/** `:has()`. */

import { mark, type Write } from "./elements.ts";
import type { Relation } from "./needs.ts";

/** A change anywhere may bear on one, so the whole page is looked at. */
export function relations(rules: readonly Relation[]): Write[] {
  return rules.flatMap(({ selector, relative, attribute }) =>
    [...document.querySelectorAll(selector)].map((element) => {
      const parent = element.parentElement!;
      const place = [...parent.children].indexOf(element) + 1;
      const related = parent.querySelector(`:scope > :nth-child(${place}) ${relative}`);
      return mark(element, attribute, related !== null);
    })
  );
}
