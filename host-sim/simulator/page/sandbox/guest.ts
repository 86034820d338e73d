// The game's side of the sandbox. It is bundled apart, with a copy of the API, and runs in the game's own frame.
// The game can change anything here, so the page trusts none of it.

import { openCartridge } from "../../../../src/cartridge/cartridge.js";
import { SectionKind } from "../../../../src/cartridge/format.js";
import { API } from "../../../../src/cartridge/script-engine.js";
import type { CalledGame, Game, GameDefinition } from "../../../../src/console/game.js";
import { GameRuntime } from "../../../../src/console/game-runtime.js";
import { Random } from "../../../../src/console/random.js";
import { Colour } from "../../../../src/graphics/palette.js";
import { Scene } from "../../../../src/graphics/scene.js";
import { bytesOf } from "../../../engines/desktop/base64.js";
import { RealmEngine, scriptUrl } from "../../../engines/desktop/realm-engine.js";
import type { Argument, ConsoleCalls, GameCalls, OpenGuest } from "./calls.js";
import { connect, serve, untrusted } from "./channel.js";
import { RemoteSaves, remoteServices } from "./guest-services.js";

export const open: OpenGuest = (text, evaluate, compiled) => {
  const cartridge = openCartridge(bytesOf(text));
  const art = cartridge.section(SectionKind.Art) as Uint8Array;
  const engine = new RealmEngine((source, url) => {
    const value = evaluate(source);
    if (url === scriptUrl(cartridge)) untrusted(compiled);
    return value;
  });

  return (port) => {
    const console = connect<ConsoleCalls>(port, ({ name, message }) =>
      name === "TypeError" ? new TypeError(message) : new RangeError(message),
    );
    const runtime = new GameRuntime(art, new Random(0), console.log);
    runtime.random = console.fraction;
    const saves = new RemoteSaves(console);
    const scene = new Scene();
    const targets = { definition: {} as GameDefinition, game: {} as Partial<CalledGame> };
    const argumentOf = (each: Argument) =>
      each.kind === "data" ? each.value : each.kind === "bytes" ? bytesOf(each.base64) : saves;

    const calls: GameCalls = {
      load() {
        const imports = { $quadcade: API, $surroundings: runtime };
        targets.definition = Object(engine.run(cartridge, imports));
      },
      member(target, name) {
        const value = Reflect.get(targets[target], name);
        return typeof value === "function" ? "function" : value === undefined ? [] : [value];
      },
      call(target, name, values, turns) {
        runtime.turnsLeft = turns;
        const result = Reflect.get(targets[target], name).apply(targets[target], values.map(argumentOf));
        return target === "game" && !ANSWERING.includes(name as keyof Game) ? undefined : result;
      },
      start(start) {
        const game = targets.definition.start(remoteServices(console, saves, start));
        targets.game = game;
        return typeof game === "object" && game !== null;
      },
      draw(fresh, turns) {
        runtime.turnsLeft = turns;
        if (fresh) {
          scene.gameArt = art;
          scene.clear(Colour.Black);
        }
        targets.game.draw?.(scene, fresh);
        if (scene.bound) scene.refresh();
        return Object.fromEntries(Object.entries(scene).filter(([, value]) => typeof value !== "object"));
      },
      parse: (data, version) => saves.parse(data, version),
    };
    return { port: serve(calls), table: (name) => scene[name as keyof Scene] };
  };
};

/** The others may return anything by accident, as `advance: () => world.step()` does, even what JSON cannot hold. */
const ANSWERING: readonly (keyof Game)[] = ["state", "help", "screen", "busy"];
