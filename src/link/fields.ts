import { isList, LazyList } from "../console/lazy-list.js";
import { fieldsOf } from "../console/saves.js";
import type { Condition } from "./messages.js";

/** The field of JSON data at a path such as `scores.0` or `towers.length`, or undefined. */
export function fieldAt(data: unknown, path: string): unknown {
  let value = data;
  for (const name of path.split(".")) {
    const fields = fieldsOf(value);
    if (Object.hasOwn(fields, name)) value = fields[name];
    else
      value =
        value instanceof LazyList && `${Number(name) | 0}` === name ? value.at(Number(name)) : undefined;
  }
  return value;
}

/** Whether a field's value meets a condition. A missing field meets only `absent`, so a mistyped path fails. */
export function meets(actual: unknown, { test, value }: Omit<Condition, "path">): boolean {
  if (actual === undefined || test === "absent") return actual === undefined && test === "absent";
  if (test === "present") return true;
  if (test === undefined) return sameJson(actual, value);
  if (test === "!=") return !sameJson(actual, value);
  if (typeof actual !== "number" || typeof value !== "number") return false;
  if (actual === value) return test === "<=" || test === ">=";
  return actual < value ? test === "<" || test === "<=" : test === ">" || test === ">=";
}

/** Whether two JSON values are equal. The order of an object's fields does not count. */
export function sameJson(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  if (isList(one) || isList(other)) {
    if (!isList(one) || !isList(other) || one.length !== other.length) return false;
    for (let at = 0; at < one.length; at++) if (!sameJson(one.at(at), other.at(at))) return false;
    return true;
  }
  const names = definedNames(one);
  if (names.length !== definedNames(other).length) return false;
  for (const name of names) if (!sameJson(fieldsOf(one)[name], fieldsOf(other)[name])) return false;
  return true;
}

/** JSON leaves out a field that is undefined. */
function definedNames(data: object): string[] {
  return Object.keys(data).filter((name) => fieldsOf(data)[name] !== undefined);
}

const enum Code {
  Quote = 0x22,
  Backslash = 0x5c,
  /** `{` and `}` are these two plus `Curly`. */
  Opening = 0x5b,
  Closing = 0x5d,
  Curly = 0x20,
}

/** How deep the arrays and objects of a JSON text nest, from its character codes. */
export function depthOf(json: ArrayLike<number>): number {
  let depth = 0;
  let deepest = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const code = json[at];
    if (code === Code.Quote) quoted = !quoted;
    else if (quoted) at += code === Code.Backslash ? 1 : 0;
    else if ((code & ~Code.Curly) === Code.Closing) depth--;
    else if ((code & ~Code.Curly) === Code.Opening && ++depth > deepest) deepest = depth;
  }
  return deepest;
}
