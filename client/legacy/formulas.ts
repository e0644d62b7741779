/** Answers each `min()`, `max()` and `clamp()`, element by element. */

import { decide } from "./arithmetic.ts";
import { finder, innerSize, setVariable, type Write } from "./elements.ts";
import type { Formula } from "./needs.ts";

export function formulas(rules: readonly Formula[]): (root: Element) => Write[] {
  const find = finder(rules);
  return (root) =>
    find(root).map(([element, { pseudo, property, variable }]) => {
      // The browser has put in the variables.
      const text = getComputedStyle(element, pseudo).getPropertyValue(`${variable}-of`);
      const parent = pseudo ? element : element.parentElement ?? element;
      const answer = text && decide(text, (unit) => pixels(unit, property, element, parent));
      return setVariable(element, variable, answer);
    });
}

function pixels(unit: string, property: string, element: Element, parent: Element): number {
  switch (unit) {
    case "em":
      return fontSize(property === "font-size" ? parent : element);
    case "rem":
      return fontSize(document.documentElement);
    case "vw":
      return innerWidth / 100;
    case "vh":
      return innerHeight / 100;
    case "%": {
      const whole = property.startsWith("grid-") ? element : parent;
      return innerSize(whole, /height|rows|top|bottom/.test(property) ? "height" : "width") / 100;
    }
    default:
      return 1;
  }
}

function fontSize(element: Element): number {
  return parseFloat(getComputedStyle(element).fontSize);
}
