import { fieldsOf } from "../console/saves.js";

/** The field of JSON data at a path such as `scores.0` or `towers.length`, or undefined. */
export function fieldAt(data: unknown, path: string): unknown {
  let value = data;
  for (const name of path.split(".")) {
    const fields = fieldsOf(value);
    value = Object.hasOwn(fields, name) ? fields[name] : undefined;
  }
  return value;
}

/** Whether two JSON values are equal. The order of an object's fields does not count. */
export function sameJson(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  const names = definedNames(one);
  if (names.length !== definedNames(other).length) return false;
  for (const name of names) if (!sameJson(fieldsOf(one)[name], fieldsOf(other)[name])) return false;
  return true;
}

/** JSON leaves out a field that is undefined. */
function definedNames(data: object): string[] {
  return Object.keys(data).filter((name) => fieldsOf(data)[name] !== undefined);
}
