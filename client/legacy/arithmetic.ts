/** `min()`, `max()` and `clamp()`, for a browser that has only `calc()`. */

interface Term {
  value: number;
  text: string;
}

const TOKEN = /[a-z]*\(|[+-]?[\d.]+(?:e[+-]?\d+)?[a-z%]*|\S/g;
const QUANTITY = /^(.*\d)([a-z%]*)$/;

const least = (terms: Term[]) => terms.reduce((a, b) => b.value < a.value ? b : a);
const most = (terms: Term[]) => terms.reduce((a, b) => b.value > a.value ? b : a);

const CHOICES: Record<string, (terms: Term[]) => Term> = {
  "min(": least,
  "max(": most,
  "clamp(": ([floor, ...others]) => most([floor!, least(others)]),
};

/**
 * A `calc()` in which each comparison has given way to its winner. The winner keeps its units, so
 * the browser still does the sum. `pixels` says how long a unit is.
 */
export function decide(formula: string, pixels: (unit: string) => number): string {
  const tokens: string[] = formula.replace(/([a-z]) \(/g, "$1(").match(TOKEN) ?? [];

  function chain(signs: string[], operand: () => Term): Term {
    let left = operand();
    while (signs.includes(tokens[0]!)) {
      const sign = tokens.shift()!;
      const right = operand();
      left = {
        value: apply(left.value, sign, right.value),
        text: `${left.text} ${sign} ${right.text}`,
      };
    }
    return left;
  }

  const sum = () => chain(["+", "-"], () => chain(["*", "/"], factor));

  function factor(): Term {
    const token = tokens.shift() ?? "";
    if (!token.endsWith("(")) {
      const [, amount, unit] = QUANTITY.exec(token) ?? [];
      return { value: Number(amount) * (unit ? pixels(unit) : 1), text: token };
    }
    const terms = [sum()];
    while (tokens.shift() === ",") terms.push(sum());
    const { value, text } = CHOICES[token]?.(terms) ?? terms[0]!;
    return { value, text: `(${text})` };
  }

  return `calc${factor().text}`;
}

function apply(left: number, sign: string, right: number): number {
  if (sign === "+") return left + right;
  if (sign === "-") return left - right;
  return sign === "*" ? left * right : left / right;
}
