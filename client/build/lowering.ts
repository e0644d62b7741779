/**
 * Rewrites styles for old browsers. Lightning CSS lowers what can be known beforehand. What depends
 * on the page becomes a variable or an attribute, and is listed in `Needs` for the layer to supply.
 */

import { createHash } from "node:crypto";
import { Features, transform } from "lightningcss";
import postcss, { type AtRule, type Declaration, type Root, type Rule } from "postcss";
import splitStops from "postcss-double-position-gradients";
import parseValue from "postcss-value-parser";
import type { Needs, Query, Test } from "../legacy/needs.ts";
import { refuseUnmendable } from "./unmendable.ts";

const TARGETS = { chrome: 68 << 16, safari: 14 << 16, ios_saf: 14 << 16, firefox: 78 << 16 };
const COMPARISONS = ["min", "max", "clamp"];
/** Lightning CSS leaves these whole if they hold a variable. */
const SHORTHANDS: Record<string, string[]> = {
  "inset": ["top", "right", "bottom", "left"],
  "margin-block": ["margin-top", "margin-bottom"],
  "margin-inline": ["margin-inline-start", "margin-inline-end"],
  "padding-block": ["padding-top", "padding-bottom"],
  "padding-inline": ["padding-inline-start", "padding-inline-end"],
};
const PSEUDO_ELEMENT = /(?:::[\w-]+|:before|:after|:first-letter|:first-line)(?::[\w-]+)*$|$/;
const TEST =
  /^\((?:(min|max)-)?(width|height|aspect-ratio)\s*(:|[<>]=?)\s*([\d.]+)(?:px|\s*\/\s*([\d.]+))?\)$/;

/** Adds to `needs`. Throws if the styles use something that no old browser can be lent. */
export function lowerStyles(css: string, needs: Needs): string {
  const code = new TextEncoder().encode(css);
  const lowered = transform({
    filename: "",
    code,
    targets: TARGETS,
    exclude: Features.IsSelector,
    minify: true,
  });
  const root = postcss(splitStops({ preserve: false })).process(
    new TextDecoder().decode(lowered.code),
  ).root as Root;

  for (const rule of rulesOf(root)) {
    rule.selectors = rule.selectors.flatMap(spellOut).map((each) => lowerSelector(each, needs));
  }
  root.walkDecls((declaration) => lowerDeclaration(declaration, needs));
  for (const rule of rulesOf(root)) rule.walkDecls((each) => lowerFormulas(each, rule, needs));
  lowerQueries(root, needs);
  refuseUnmendable(root);
  return root.toString();
}

/** Those that select elements, as the steps of an animation do not. */
function rulesOf(parent: Root | AtRule): Rule[] {
  const rules: Rule[] = [];
  parent.walkRules((rule) => {
    if (!(rule.parent as AtRule).name?.endsWith("keyframes")) rules.push(rule);
  });
  return rules;
}

/** A selector for each choice of an `:is()`. */
function spellOut(selector: string): string[] {
  const [, before, choices, after] = /^(.*[\s>+~]):is\(([^\s>+~()]+)\)(.*)$/.exec(selector) ?? [];
  return choices?.split(",").flatMap((choice) => spellOut(before + choice + after)) ?? [selector];
}

function lowerSelector(selector: string, needs: Needs): string {
  const plain = selector.replaceAll(":focus-visible", "[data-focus-visible-added]");
  const [, subject, relative, rest] = /^([^(]+):has\(([^(),]+)\)(.*)$/.exec(plain) ?? [];
  if (!subject || !relative) return plain;
  const attribute = `data-has-${digest(subject + relative)}`;
  addOnce(needs.relations, { selector: subject, relative, attribute });
  return `${subject}[${attribute}]${rest}`;
}

function lowerDeclaration(declaration: Declaration, needs: Needs): void {
  const { prop, value } = declaration;
  const rule = declaration.parent as Rule;
  declaration.value = value
    .replace(/(-?[\d.]+)(cq[wh])\b/g, "calc($1*var(--_$2))")
    .replaceAll("env(safe-area-", "var(--_safe-area-");

  if (prop === "overflow-wrap" && value === "anywhere") {
    declaration.replaceWith({ prop: "word-break", value: "break-word" });
  } else if (SHORTHANDS[prop]) {
    const [a = "", b = a, c = a, d = b] = postcss.list.space(declaration.value);
    const sides = SHORTHANDS[prop].map((prop, index) => ({ prop, value: [a, b, c, d][index]! }));
    declaration.replaceWith(...sides);
  } else if (prop === "scrollbar-width" && value === "none") {
    const selectors = rule.selectors.map((selector) => `${selector}::-webkit-scrollbar`);
    rule.after(postcss.rule({ selectors }).append({ prop: "display", value: "none" }));
  } else if (/^container(-type)?$/.test(prop) && rule.parent!.type === "root") {
    const [type, name = ""] = value.split("/").map((part) => part.trim()).reverse();
    const hasHeight = type === "size";
    addOnce(needs.containers, { selector: rule.selector, name, hasHeight });
    declaration.remove();
    rule.prepend(
      hasHeight ? { prop: "contain", value: "size" } : { prop: "min-width", value: "0" },
    );
  }
}

/** A browser that has `min()` is given no answer, and falls back on the formula itself. */
function lowerFormulas(declaration: Declaration, rule: Rule, needs: Needs): void {
  const property = declaration.prop;
  if (property.startsWith("--_")) return;
  declaration.value = parseValue.stringify(parseValue(declaration.value).nodes, (node) => {
    if (node.type !== "function" || !COMPARISONS.includes(node.value)) return undefined;
    const formula = parseValue.stringify(node);
    const variable = `--_${digest(property + formula)}`;
    // Chromium 69 drops a function that it does not know, but keeps a word and a bracket.
    for (const value of [formula.replace(/\b(min|max|clamp)\(/g, "$1 ("), formula]) {
      declaration.before({ prop: `${variable}-of`, value });
    }
    for (const [selector, pseudo] of rule.selectors.map(splitPseudo)) {
      addOnce(needs.formulas, { selector, pseudo, property, variable });
    }
    return `var(${variable},var(${variable}-of))`;
  });
}

/** A query's attribute adds to a selector's weight, so every other selector is given as much. */
function lowerQueries(root: Root, needs: Needs): void {
  const marks = new Map<Rule, string>();
  root.walkAtRules("container", (block) => {
    const rules = rulesOf(block);
    const selector = rules.flatMap(({ selectors }) =>
      selectors.map((each) => splitPseudo(each)[0])
    );
    const query = { ...readQuery(block.params), selector: [...new Set(selector)].join() };
    const attribute = `data-query-${digest(block.params)}`;
    addOnce(needs.queries, { ...query, attribute });
    rules.forEach((rule) => marks.set(rule, `[${attribute}]`));
    block.replaceWith(block.nodes!);
  });
  for (const rule of rulesOf(root)) {
    const mark = marks.get(rule) ?? ":not(._)";
    rule.selectors = rule.selectors.map((each) => splitPseudo(each).join(mark));
  }
}

function readQuery(params: string): Omit<Query, "selector" | "attribute"> {
  const [, container, condition] = /^([\w-]*)\s*(.*)$/.exec(params)!;
  const join = /\bor\b/.test(condition!) ? "or" : "and";
  const tests = condition!.split(new RegExp(`\\s*\\b${join}\\b\\s*`)).map((text) => {
    const [, bound, feature, sign, amount, divisor = 1] = TEST.exec(text) ?? [];
    const is = bound ? { min: ">=", max: "<=" }[bound] : sign;
    if (!is || is === ":") throw new Error(`Old browsers cannot be lent @container ${params}`);
    return { feature, is, value: Number(amount) / Number(divisor) } as Test;
  });
  return { container: container!, join, tests };
}

/** What selects the element, and then any pseudo-element. */
function splitPseudo(selector: string): [string, string] {
  const at = selector.search(PSEUDO_ELEMENT);
  return [selector.slice(0, at).replace(/(^|[\s>+~])$/, "$1*"), selector.slice(at)];
}

function addOnce<Need>(list: Need[], need: Need): void {
  const text = JSON.stringify(need);
  if (!list.some((each) => JSON.stringify(each) === text)) list.push(need);
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}
