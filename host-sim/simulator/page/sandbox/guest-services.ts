// What a sandboxed game has in place of the console's services. Each passes its calls on to the real one.

import { BestScore } from "../../../../src/console/best-score.js";
import type { Services } from "../../../../src/console/game.js";
import { translate } from "../../../../src/console/language.js";
import { Random } from "../../../../src/console/random.js";
import type { RecordKind, Saves } from "../../../../src/console/saves.js";
import type { Settings } from "../../../../src/console/settings.js";
import { Sound } from "../../../../src/sound/sound.js";
import { bytesOf } from "../../../engines/desktop/base64.js";
import type { ConsoleCalls, RecordName, Start } from "./calls.js";

export function remoteServices(console: ConsoleCalls, saves: RemoteSaves, start: Start): Services {
  const [own, inherited] = start.settings;
  const settingsOver = (prototype: object | null, names: string[]): Settings => {
    const getters = names.map((name) => [name, { enumerable: true, get: () => console.setting(name) }]);
    return Object.create(prototype, Object.fromEntries(getters));
  };
  const random = new Random(0);
  Object.defineProperty(random, "below", { value: (limit: number) => Number(console.below(String(limit))) });
  return {
    random,
    saves: saves as unknown as Saves,
    sound: remote(console, "sound", Sound.prototype),
    best: remote(console, "best", BestScore.prototype),
    settings: settingsOver(settingsOver(null, inherited), own),
    content: bytesOf(start.content),
    get language() {
      return console.language();
    },
    words: (files) => translate(files, console.language()),
    notify: console.notify,
  };
}

/** An object with the methods and getters of a class. */
function remote<Service extends object>(console: ConsoleCalls, name: "sound" | "best", prototype: Service) {
  const service = {};
  for (const [member, { get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const use = (...values: unknown[]) => console.use(name, member, values);
    if (member !== "constructor") Object.defineProperty(service, member, get ? { get: use } : { value: use });
  }
  return service as Service;
}

/** A record's `parse` is the game's own code, and its value can be any object, so both stay on this side. */
export class RemoteSaves implements Pick<Saves, keyof Saves> {
  #kind: RecordKind<unknown> | undefined;
  #value: unknown;
  readonly #console: ConsoleCalls;

  constructor(console: ConsoleCalls) {
    this.#console = console;
  }

  read<Value>(kind: RecordKind<Value>): Value | undefined {
    return this.#console.read(this.#choose(kind)) ? (this.#value as Value) : undefined;
  }

  status(kind: RecordKind<unknown>) {
    return this.#console.status(this.#choose(kind));
  }

  write<Value>(kind: RecordKind<Value>, value: Value): boolean {
    const json = JSON.stringify({ value });
    return this.#console.write(this.#choose(kind), json);
  }

  remove(kind: RecordKind<unknown>): boolean {
    return this.#console.remove(this.#choose(kind));
  }

  /** See `GameCalls.parse`. */
  parse(data: unknown, version: number): boolean {
    this.#value = this.#kind?.parse(data, version);
    return this.#value !== undefined;
  }

  #choose(kind: RecordKind<unknown>): RecordName {
    this.#kind = kind;
    return { name: kind.name, version: kind.version };
  }
}
