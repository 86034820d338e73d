import { HELPERS_NAME, helpersFor } from "../javascript/helpers.js";
import { patchBuiltIns } from "../javascript/patches.js";

/** The only globals that a game sees, on every engine. The `strip` list in hardware/manifest.json keeps them. */
export const GAME_GLOBALS: readonly string[] = Object.freeze(
  [
    "undefined NaN Infinity isNaN isFinite parseInt parseFloat",
    "Object Array Boolean Number String Symbol Math JSON RegExp Map Set WeakMap WeakSet",
    "Error RangeError ReferenceError SyntaxError TypeError",
    "ArrayBuffer DataView Int8Array Int16Array Int32Array Float32Array Float64Array",
    "Uint8Array Uint8ClampedArray Uint16Array Uint32Array",
  ]
    .join(" ")
    .split(" "),
);

/**
 * Patches the built-ins of an engine's global object, and gives `GAME_GLOBALS` and the helpers of packed code.
 * It has no prototype, so no other name is found in it.
 */
export function gameGlobals(global: object): object {
  const realm = global as typeof globalThis & Record<string, unknown>;
  patchBuiltIns(realm);
  const globals = Object.create(null);
  for (const name of GAME_GLOBALS) globals[name] = realm[name];
  globals[HELPERS_NAME] = helpersFor(realm);
  return Object.freeze(globals);
}
