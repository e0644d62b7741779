/** Styles that an old browser lacks, and that neither the build nor the layer can make up for. */

import type { Root } from "postcss";

const AT_RULES = /^(layer|property|scope|starting-style)$/;
const SELECTORS =
  /:(has|is|where|user-invalid|modal|popover-open)\b|:not\([^)]*[\s,>+~]|:nth-[\w-]+\([^)]* of /;
const PROPERTIES =
  /^(aspect-ratio|translate|rotate|scale|inset.*|container.*|(margin|padding)-(block|inline)|field-sizing|anchor-name)$/;
const VALUES =
  /\b(color-mix|light-dark|oklch|round|mod|abs|sin|cos)\(|\d([dsl]v[wh]|cq[a-z]+|r?lh)\b|\bsubgrid\b/;
const COMPARISON = /\b(min|max|clamp)\(/;

/** Throws if any is left in styles that have been lowered, naming each. */
export function refuseUnmendable(root: Root): void {
  const found: string[] = [];
  root.walk((node) => {
    if (node.type === "atrule" && AT_RULES.test(node.name)) found.push(`@${node.name}`);
    if (node.type === "rule" && SELECTORS.test(node.selector)) found.push(node.selector);
    if (node.type !== "decl") return;
    const { prop, value } = node;
    const unanswered = COMPARISON.test(value) && !prop.startsWith("--_");
    const clips = prop.startsWith("overflow") && value.includes("clip");
    if (PROPERTIES.test(prop) || VALUES.test(value) || unanswered || clips) {
      found.push(`${node.parent!.toString().split("{")[0]} { ${prop}: ${value} }`);
    }
  });
  if (found.length) {
    const list = found.join("\n").replaceAll(":not(._)", "");
    throw new Error(`A television of 2020 cannot show these. Write them another way:\n${list}`);
  }
}
