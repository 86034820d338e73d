import { gameGlobals } from "../../../src/cartridge/built-ins.js";
import type { Cartridge } from "../../../src/cartridge/cartridge.js";
import type { Imports, ScriptEngine } from "../../../src/cartridge/script-engine.js";
import { HELPERS_NAME } from "../../../src/javascript/helpers.js";
import { base64Of } from "./base64.js";

/** The lines that come before a script's body. */
export const HEADING_LINES = 1;

/** Runs a script in a realm that nothing else uses, and gives its value. */
export type Evaluate = (source: string, url: string) => unknown;

/** What stacks call a game's script. */
export function scriptUrl({ name }: Cartridge): string {
  return `quadcade:///games/${name}/bundle.js`;
}

/** The last value that a game threw and that has no stack, and the calls that were running. */
let lastThrow: { value: unknown; calls: string } | undefined;

function noteThrow(value: unknown): unknown {
  if (!(value as Error | undefined)?.stack)
    lastThrow = { value, calls: String(new Error().stack).replace(/^Error\n/, "") };
  return value;
}

/** An exception's text and its calls, even for `throw "oops"`. */
export function stackOf(error: unknown): string {
  if (!lastThrow || !Object.is(lastThrow.value, error))
    return String((error as Error | undefined)?.stack ?? error);
  return `${String(error)}\n${lastThrow.calls}`;
}

/**
 * Runs games on a desktop's own engine, with built-ins of their own that are frozen, as a board's are.
 * That stops accidents, and is no sandbox: the console's objects lead back to the host.
 */
export class RealmEngine implements ScriptEngine {
  readonly #globals: object;
  readonly #compiled = new WeakMap<Cartridge, (names: object) => unknown>();

  constructor(private readonly evaluate: Evaluate) {
    const globals = gameGlobals(evaluate("globalThis", "quadcade:///realm.js") as object) as Record<
      string,
      object
    >;
    this.#globals = { ...globals, [HELPERS_NAME]: { ...globals[HELPERS_NAME], thrown: noteThrow } };
    joinRealms(this.#globals as Record<string, Constructor>);
    freezeAll([this.#globals, evaluate(HIDDEN_BUILT_INS, "quadcade:///realm.js")]);
  }

  run(cartridge: Cartridge, imports: Imports): unknown {
    const compiled = this.#compiled.get(cartridge) ?? this.#compile(cartridge);
    this.#compiled.set(cartridge, compiled);
    return compiled(Object.assign(Object.create(null), this.#globals, imports));
  }

  /** Each name that the body does not declare is a parameter, so none reaches the realm's global object. */
  #compile(cartridge: Cartridge): (names: object) => unknown {
    const { body, names, sourceMap } = cartridge.readScript();
    const url = scriptUrl(cartridge);
    const map = JSON.parse(sourceMap);
    map.mappings = ";".repeat(HEADING_LINES) + map.mappings;
    map.sourceRoot = url.slice(0, url.lastIndexOf("/") + 1);
    const base64 = base64Of(new TextEncoder().encode(JSON.stringify(map)));
    const source = `"use strict"; (function ({ ${names.join(", ")} }) {\n${body}\n})
//# sourceURL=${url}
//# sourceMappingURL=data:application/json;base64,${base64}`;
    return this.evaluate(source, url) as (names: object) => unknown;
  }
}

type Constructor = (new () => object) & { prototype: object };

/** Prototypes that no global leads to. */
const HIDDEN_BUILT_INS = `[[].keys(), ""[Symbol.iterator](), "".matchAll(/x/g), new Map().keys(), new Set().keys(), function* () {}]`;

/** Lets `instanceof` work both ways between the game and the console, as it does in a board's one realm. */
function joinRealms(globals: Record<string, Constructor>): void {
  const host = globalThis as unknown as Record<string, Constructor>;
  for (const name of ["Error", "Map", "Set"])
    Object.setPrototypeOf(globals[name].prototype, mirror(host[name], globals));
  for (const [name, own] of Object.entries(globals)) {
    if (typeof own !== "function" || !own.prototype) continue;
    const inherits = (value: unknown, type: Constructor) =>
      Function.prototype[Symbol.hasInstance].call(type, value);
    Object.defineProperty(own, Symbol.hasInstance, {
      value(this: Constructor, value: unknown) {
        return inherits(value, this) || (this === own && inherits(value, host[name]));
      },
    });
  }
}

/** Inherits from a prototype of the host's, and hides it behind the game's own `Object.prototype`. */
function mirror(type: Constructor, globals: Record<string, Constructor>): object {
  return Object.create(type.prototype, Object.getOwnPropertyDescriptors(globals.Object.prototype));
}

/** Freezes all that the roots lead to, and nothing of the host's. */
function freezeAll(roots: unknown[]): void {
  const seen = new Set(roots);
  for (const value of seen) {
    if (Object(value) !== value || isHostsPrototype(value)) continue;
    Object.freeze(value);
    seen.add(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value as object)) {
      const { value: field, get, set } = Object.getOwnPropertyDescriptor(value, key) as PropertyDescriptor;
      seen.add(field).add(get).add(set);
      // What `allowOverriding` has put behind a getter.
      if (set?.name === "set") seen.add(get?.());
    }
  }
}

function isHostsPrototype(value: unknown): boolean {
  return [Error, Map, Set, Function, Object].some(({ prototype }) => prototype === value);
}
