/**
 * What a step comes to, so that a kept result is a tile at once, with or without a network.
 *
 * It knows nothing of tiles or points. Whether a sum is sound is for the server to say.
 */

/** The total of a step from `splitSteps`. Null unless it is complete, and whole and above zero. */
export function total(step: string): number | null {
  const sides = step.split("=");
  const working = sides.filter((side) => !/^[\d ]*$/.test(side)).pop() ?? sides[0]!;
  const pieces = working.replace(/([\d)]) *\(/g, "$1×(").replace(/\) *(\d)/g, ")×$1");
  const tokens: string[] = pieces.match(/\d+|\S/g) ?? [];
  const take = (...signs: string[]) => signs.includes(tokens[0]!) && tokens.shift();

  function sum(): number {
    let value = product();
    for (let sign; (sign = take("+", "−"));) {
      value = whole(sign === "+" ? value + product() : value - product());
    }
    return value;
  }

  function product(): number {
    let value = factor();
    for (let sign; (sign = take("×", "÷"));) {
      value = whole(sign === "×" ? value * factor() : value / factor());
    }
    return value;
  }

  function factor(): number {
    if (!take("(")) return whole(Number(tokens.shift()));
    const value = sum();
    return take(")") ? value : NaN;
  }

  const value = sum();
  return value && !tokens.length ? value : null;
}

/** NaN spoils every later operation, and so stands for any fault. */
function whole(value: number): number {
  return Number.isSafeInteger(value) && value > 0 ? value : NaN;
}
