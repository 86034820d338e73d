import type { AnyNode } from "acorn";
import { asciiJson } from "../../../src/bytes/ascii.js";

/** XS reads JSON by recursion. */
const MAX_DEPTH = 8;
/** The loader's `JSON.parse` is XS's own, which joins a pair. */
const SURROGATE = /[\ud800-\udfff]/;

/** JSON that gives the same value as an expression of literals, or undefined if there is none. */
export function jsonOf(node: AnyNode | null, depth = 0): string | undefined {
  const list = (nodes: readonly (AnyNode | null)[], open: string, close: string) => {
    const items = nodes.map((item) => jsonOf(item, depth + 1));
    return depth < MAX_DEPTH && !items.includes(undefined) ? open + items.join() + close : undefined;
  };
  switch (node?.type) {
    case "Literal": {
      const { regex, bigint, value } = node;
      return regex || bigint || value === Infinity || SURROGATE.test(String(value))
        ? undefined
        : asciiJson(value);
    }
    case "UnaryExpression": {
      const number =
        node.operator === "-" && node.argument.type === "Literal" ? node.argument.value : undefined;
      return typeof number === "number" && number > 0 && Number.isFinite(number)
        ? String(-number)
        : undefined;
    }
    case "ArrayExpression":
      return list(node.elements, "[", "]");
    case "ObjectExpression":
      return list(node.properties, "{", "}");
    case "Property": {
      const { key, computed } = node;
      const name = key.type === "Literal" ? String(key.value) : key.type === "Identifier" && key.name;
      const value = jsonOf(node.value, depth);
      return computed || name === "__proto__" || SURROGATE.test(String(name)) || value === undefined
        ? undefined
        : `${asciiJson(name)}:${value}`;
    }
    default:
      return undefined;
  }
}
