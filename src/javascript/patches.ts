// What ECMAScript leaves to each engine is settled here, for all of them. hardware/javascript has what only XS needs.
import * as circular from "./circular.js";
import * as exponential from "./exponential.js";
import { allowOverriding } from "./properties.js";
import { inRadix, largeInteger } from "./radix.js";
import { type Compare, type Items, sortItems } from "./sort.js";

type Global = typeof globalThis;

/** Changes a realm's built-ins, which must not be frozen yet. A second call does nothing. */
export function patchBuiltIns(global: Global): void {
  if (Object.getOwnPropertyDescriptor(global.Error.prototype, "name")?.get) return;
  patchMath(global);
  patchSort(global);
  patchNumbers(global);
  Object.assign(global.Function.prototype, {
    /** A board keeps no source. */
    toString(this: () => void): string {
      return `function ${this.name}() { [native code] }`;
    },
  });
  for (const name of ["Object", "Error", "RangeError", "ReferenceError", "SyntaxError", "TypeError"] as const)
    allowOverriding(global[name].prototype, Object.getOwnPropertyNames(global[name].prototype));
  allowOverriding(global.Function.prototype, ["toString", "constructor"]);
  allowOverriding(global.Array.prototype, ["toString"]);
}

function patchMath({ Math: math }: Global): void {
  const { atan2, pow, hypot, ...ofOne } = { ...circular, ...exponential };
  for (const [name, exact] of Object.entries(ofOne))
    Object.assign(math, { [name]: (x: number) => exact(+x) });
  Object.assign(math, {
    atan2: (y: number, x: number) => atan2(+y, +x),
    pow: (x: number, y: number) => pow(+x, +y),
    hypot: (...values: number[]) => hypot(...values.map((value) => +value)),
  });
}

/** Both sort a copy, so a comparison that throws, or looks at the list, finds it as it was. */
function patchSort(global: Global): void {
  const { sort } = global.Array.prototype;
  Object.assign(global.Array.prototype, {
    sort(this: unknown[], compare?: Compare<unknown>): unknown {
      if (typeof compare !== "function") return sort.call(this, compare);
      const { length } = this;
      // XS gives an array its room at once only when it is filled.
      const items = new Array<unknown>(length).fill(0);
      let count = 0;
      let holes = 0;
      for (let at = 0; at < length; at++) {
        const item = this[at];
        if (item !== undefined) items[count++] = item;
        else if (!(at in this)) holes++;
      }
      items.length = count;
      sortItems(items, compare);
      for (let at = 0; at < length - holes; at++) this[at] = items[at];
      for (let at = length - holes; at < length; at++) delete this[at];
      return this;
    },
  });

  const typed = Object.getPrototypeOf(global.Uint8Array.prototype);
  const sortTyped = typed.sort;
  Object.assign(typed, {
    sort(this: Uint8Array, compare?: Compare<number>): unknown {
      if (typeof compare !== "function") return sortTyped.call(this, compare);
      const items: Items<number> = this.slice();
      sortItems(items, compare);
      this.set(items);
      return this;
    },
  });
}

function patchNumbers(global: Global): void {
  const { toString: digitsOf, valueOf: numberOf } = global.Number.prototype;
  Object.assign(global.Number.prototype, {
    toString(this: number, radix?: number): string {
      const value = numberOf.call(this);
      const base = radix === undefined ? 10 : Math.trunc(radix);
      const isOpen = base !== 10 && !Number.isSafeInteger(value) && Number.isFinite(value);
      return isOpen && base >= 2 && base <= 36 ? inRadix(value, base) : digitsOf.call(value, base);
    },
  });

  const parse = global.parseInt;
  const methods = {
    parseInt(value: unknown, radix: number): number {
      const text = `${value}`;
      const base = radix | 0;
      const number = parse(text, base);
      // XS has no -0 here.
      if (number === 0) return text.trimStart()[0] === "-" ? -0 : 0;
      return Math.abs(number) > Number.MAX_SAFE_INTEGER
        ? Math.sign(number) * largeInteger(text, base)
        : number;
    },
  };
  Object.assign(global, methods);
  Object.assign(global.Number, methods);
}
