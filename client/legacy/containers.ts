/** Container units and container queries. */

import { finder, innerSize, mark, setVariable, type Write } from "./elements.ts";
import type { Container, Query, Test } from "./needs.ts";

interface Measured extends Container {
  width: number;
  height: number;
}

/** `watch` is told of every container, whose contents must be mended again when its size changes. */
export function containers(
  rules: readonly Container[],
  queries: readonly Query[],
  watch: (container: Element) => void,
): (root: Element) => Write[] {
  const [findContainers, findQueried] = [finder(rules), finder(queries)];
  const measured = new WeakMap<Element, Measured>();

  function measure([element, rule]: [HTMLElement, Container]): Write[] {
    const [width, height] = [innerSize(element, "width"), innerSize(element, "height")];
    watch(element);
    measured.set(element, { ...rule, width, height });
    return [
      setVariable(element, "--_cqw", `${width / 100}px`),
      setVariable(element, "--_cqh", rule.hasHeight ? `${height / 100}px` : ""),
    ];
  }

  function holds(element: Element, { container, join, tests }: Query): boolean {
    for (let above = element.parentElement; above; above = above.parentElement) {
      const box = measured.get(above);
      if (box && (!container || container === box.name)) {
        return tests[join === "and" ? "every" : "some"]((test) => passes(box, test));
      }
    }
    return false;
  }

  return (root) => [
    ...findContainers(root).flatMap(measure),
    ...findQueried(root).map(([each, query]) => mark(each, query.attribute, holds(each, query))),
  ];
}

function passes(box: Measured, { feature, is, value }: Test): boolean {
  const actual = feature === "aspect-ratio" ? box.width / box.height : box[feature];
  if (actual === value) return is.endsWith("=");
  return is.startsWith("<") ? actual < value : actual > value;
}
