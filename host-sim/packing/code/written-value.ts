import type { AnyNode, CallExpression } from "acorn";
import { LANGUAGES } from "../../../src/console/language.js";
import { keyOf, type Program } from "./program.js";

/** An object's fields are worked out only when asked for, since most hold code. */
export type Fields = Map<string, { readonly node: AnyNode; value(): WrittenValue }>;

/** Undefined for whatever only running the game would tell. */
export type WrittenValue = string | number | boolean | Fields | undefined;

type Parameters = ReadonlyMap<string, WrittenValue>;

/** Ends `const a = b + b, b = a + a`, and any chain that doubles at each link. */
const MAX_STEPS = 2000;

/** Reads values as the source spells them out, through constants, objects and `phrase`. It runs nothing. */
export class ValueReader {
  #steps = 0;
  /** The API's own name for each imported one. */
  readonly #apiNames: ReadonlyMap<string, string>;

  constructor(private readonly program: Program) {
    this.#apiNames = new Map(
      program
        .all("ImportSpecifier")
        .map(({ local, imported }) => [local.name, imported.type === "Identifier" ? imported.name : ""]),
    );
  }

  read(node: AnyNode | undefined, parameters: Parameters = new Map()): WrittenValue {
    if (!node || ++this.#steps > MAX_STEPS) return undefined;
    const read = (inner: AnyNode) => this.read(inner, parameters);
    switch (node.type) {
      case "Literal":
        return typeof node.value === "object" || typeof node.value === "bigint" ? undefined : node.value;
      case "Identifier":
        return parameters.get(node.name) ?? this.read(this.program.constantAt(node));
      case "TemplateLiteral":
        return joined(
          node.quasis.flatMap(({ value, tail }, at) => [
            value.cooked ?? "",
            tail ? "" : read(node.expressions[at]),
          ]),
        );
      case "BinaryExpression": {
        const sides = node.operator === "+" ? [read(node.left), read(node.right)] : [];
        return sides.some((side) => typeof side === "string") ? joined(sides) : undefined;
      }
      case "MemberExpression":
        return fieldOf(read(node.object), keyOf(node));
      case "ObjectExpression":
        return new Map(
          node.properties.flatMap((property) => {
            if (property.type === "Property")
              return [[keyOf(property) ?? "", { node: property.value, value: () => read(property.value) }]];
            const spread = read(property.argument);
            return spread instanceof Map ? [...spread] : [];
          }),
        );
      case "CallExpression":
        return this.#resultOf(node, parameters);
      default:
        return undefined;
    }
  }

  #resultOf({ callee, arguments: [first, second] }: CallExpression, parameters: Parameters): WrittenValue {
    const name = callee.type === "Identifier" ? this.#apiNames.get(callee.name) : undefined;
    if (name === "defineGame" || this.program.code.slice(callee.start, callee.end) === "Object.freeze")
      return this.read(first, parameters);
    if (name !== "phrase" || second?.type !== "ArrowFunctionExpression") return undefined;
    const files = this.read(first, parameters);
    if (!(files instanceof Map)) return undefined;
    return new Map(
      LANGUAGES.filter((language) => files.has(language)).map((language) => {
        const value = () => this.read(second.body, bound(second.params[0], fieldOf(files, language)));
        return [language, { node: second, value }];
      }),
    );
  }
}

function fieldOf(object: WrittenValue, key: string | undefined): WrittenValue {
  return object instanceof Map && key !== undefined ? object.get(key)?.value() : undefined;
}

function joined(parts: readonly WrittenValue[]): string | undefined {
  return parts.every((part) => part !== undefined && !(part instanceof Map)) ? parts.join("") : undefined;
}

/** For `(words) => …` and `({ title }) => …`. */
function bound(parameter: AnyNode | undefined, value: WrittenValue): Parameters {
  if (parameter?.type === "Identifier") return new Map([[parameter.name, value]]);
  const parts = parameter?.type === "ObjectPattern" ? parameter.properties : [];
  return new Map(
    parts.flatMap((part) =>
      part.type === "Property" ? [...bound(part.value, fieldOf(value, keyOf(part)))] : [],
    ),
  );
}
