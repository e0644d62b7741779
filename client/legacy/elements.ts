/** Finding, measuring and marking elements. */

/** A change to the page, put off until all has been read. It says whether anything differed. */
export type Write = () => boolean;

export type Finder<Rule> = (root: Element) => [HTMLElement, Rule][];

/** Pairs each of the rules with the elements that it matches, in and under a root. */
export function finder<Rule extends { selector: string }>(rules: readonly Rule[]): Finder<Rule> {
  const any = [...new Set(rules.map(({ selector }) => selector))].join() || ":not(*)";
  return (root) => {
    const found = [...root.querySelectorAll<HTMLElement>(any)];
    if (root.matches(any)) found.unshift(root as HTMLElement);
    return found.flatMap((element) =>
      rules.filter(({ selector }) => element.matches(selector))
        .map((rule): [HTMLElement, Rule] => [element, rule])
    );
  };
}

/** Within the padding, whatever transform there may be. */
export function innerSize(element: Element, side: "width" | "height"): number {
  const style = getComputedStyle(element);
  const edges = side === "width" ? ["left", "right"] : ["top", "bottom"];
  const trim = edges.flatMap((edge) => [`padding-${edge}`, `border-${edge}-width`])
    .reduce((sum, property) => sum + parseFloat(style.getPropertyValue(property)), 0);
  return parseFloat(style[side]) - trim || 0;
}

export function setVariable(element: HTMLElement, name: string, value: string): Write {
  return () => {
    if (element.style.getPropertyValue(name) === value) return false;
    element.style.setProperty(name, value);
    return true;
  };
}

export function mark(element: Element, attribute: string, on: boolean): Write {
  return () => {
    if (element.hasAttribute(attribute) === on) return false;
    if (on) element.setAttribute(attribute, "");
    else element.removeAttribute(attribute);
    return true;
  };
}
