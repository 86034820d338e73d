// The page's side of the sandbox: a game that passes each call on to the real one, in its own realm.

import type { Game, GameDefinition, Services } from "../../../../src/console/game.js";
import type { GameRuntime } from "../../../../src/console/game-runtime.js";
import { type RecordKind, Saves } from "../../../../src/console/saves.js";
import type { Scene } from "../../../../src/graphics/scene.js";
import { base64Of } from "../../../engines/desktop/base64.js";
import type { Argument, ConsoleCalls, GameCalls, GameEnd, RecordName, Target } from "./calls.js";
import { connect, type Port, serve, untrusted } from "./channel.js";

/** Runs the game's top level through `begin`, and gives what stands for its default export. */
export function sandboxedGame(begin: (console: Port) => GameEnd, runtime: GameRuntime): GameDefinition {
  let services: Services;
  let saves: Saves;
  const kindOf = ({ name, version }: RecordName): RecordKind<unknown> => ({
    name,
    version,
    parse: (data, stored) => (guest.parse(data, stored) ? true : undefined),
  });
  const consoleCalls: ConsoleCalls = {
    fraction: () => runtime.random(),
    below: (limit) => String(services.random.below(Number(limit))),
    log: (line) => runtime.log(line),
    language: () => services.language,
    setting: (name) => services.settings[name],
    notify: (notice) => services.notify(notice),
    use: (service, member, values) =>
      use(service === "sound" ? services.sound : services.best, member, values),
    read: (record) => saves.read(kindOf(record)) !== undefined,
    status: (record) => saves.status(kindOf(record)),
    write: (record, json) => saves.write(kindOf(record), JSON.parse(json).value),
    remove: (record) => saves.remove(kindOf(record)),
  };
  const end = untrusted(() => begin(serve(consoleCalls))) as GameEnd | undefined;
  if (!end) throw new TypeError("this game has broken its sandbox: reload the page");
  // No game ever sees this object, so reading it runs none of a game's code.
  const { port, table } = end;
  const guest = connect<GameCalls>(port, ({ name, message, stack }) =>
    name === undefined
      ? { stack: String(stack), toString: () => String(message) }
      : Object.assign(new Error(String(message)), { name: String(name), stack: String(stack) }),
  );

  const argumentOf = (value: unknown): Argument => {
    if (value instanceof Uint8Array) return { kind: "bytes", base64: base64Of(value) };
    if (!(value instanceof Saves)) return { kind: "data", value };
    saves = value;
    return { kind: "saves" };
  };
  /** It has whatever members the real one has, with `special` in place of those of its functions. */
  const standIn = <Type extends object>(target: Target, special: Partial<Type>) =>
    new Proxy({} as Type, {
      get(_, name) {
        const member = guest.member(target, String(name));
        if (member !== "function") return member[0];
        const call = (...values: unknown[]) =>
          guest.call(target, String(name), values.map(argumentOf), runtime.turnsLeft);
        return Object.hasOwn(special, name) ? special[name as keyof Type] : call;
      },
    });

  const game = standIn<Game>("game", {
    draw: (scene, fresh) => copyScene(scene, guest.draw(fresh, runtime.turnsLeft), table),
  });
  guest.load();
  return standIn<GameDefinition>("definition", {
    start(given) {
      services = given;
      saves = given.saves;
      const inherited = Object.keys(Object.getPrototypeOf(given.settings) ?? {});
      const settings = [Object.keys(given.settings), inherited] as const;
      return guest.start({ content: base64Of(given.content), settings }) ? game : (undefined as never);
    },
  });
}

/** Only what the service's own class declares. */
function use(service: object, member: string, values: unknown[]): unknown {
  const { get, value } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(service), member) ?? {};
  return (get ?? value).apply(service, values);
}

/** Art is large and never changes, so it is copied once. */
const artCopies = new WeakMap<object, ArrayBufferView>();

/** Makes `scene` equal to the game's own, in each field for which the game's has a value of the right type. */
function copyScene(scene: Scene, fields: Record<string, unknown>, table: GameEnd["table"]): void {
  for (const [name, own] of Object.entries(scene)) {
    const value = ArrayBuffer.isView(own) ? copyTable(name, table) : fields[name];
    if (value?.constructor === own?.constructor) Reflect.set(scene, name, value);
  }
}

/** Neither `isView` nor the cloning of a view runs any getter or trap. */
function copyTable(name: string, table: GameEnd["table"]): ArrayBufferView | undefined {
  const view = untrusted(() => table(name));
  if (!ArrayBuffer.isView(view)) return undefined;
  const copy = artCopies.get(view) ?? structuredClone(view);
  if (/art$/i.test(name)) artCopies.set(view, copy);
  return copy;
}
