// What packing makes a game call, in place of syntax that would not mean the same on every target. Cartridges have
// these names in their code, so they stay.
import { standardPattern } from "./patterns.js";
import { addProperty } from "./properties.js";

export const HELPERS_NAME = "$quadcadeHelpers";

export function helpersFor(realm: typeof globalThis) {
  return Object.freeze({
    /** A tagged template's first argument. XS's parser cannot make one for a cartridge. */
    template(cooked: string[], raw: string[]): readonly string[] {
      return Object.freeze(Object.defineProperty(cooked, "raw", { value: Object.freeze(raw) }));
    },

    /** `object[key] = value`, for a key that a frozen built-in may have as a method. */
    assign(object: Record<string, unknown>, key: string, value: unknown): unknown {
      if (Object.hasOwn(object, key) || !inheritsFrozenMethod(object, key)) object[key] = value;
      else addProperty(object, key, value);
      return value;
    },

    regExp(pattern: unknown, flags?: string): RegExp {
      return new realm.RegExp(
        typeof pattern === "string" ? standardPattern(pattern, flags) : (pattern as RegExp),
        flags,
      );
    },

    /** A library has reached a global that games lack. */
    missing(name: string): never {
      throw new realm.ReferenceError(`this library uses ${name}, which a game lacks`);
    },

    /** Each value that is thrown, and may be no error, passes through it. A desktop's engine notes the place. */
    thrown: (value: unknown) => value,
  });
}

function inheritsFrozenMethod(object: object, key: string): boolean {
  let owner = Object.getPrototypeOf(object);
  while (owner && !Object.hasOwn(owner, key)) owner = Object.getPrototypeOf(owner);
  const property = owner && Object.getOwnPropertyDescriptor(owner, key);
  return property?.writable === false && !property.enumerable && typeof property.value === "function";
}
