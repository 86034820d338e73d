import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import fc from "fast-check";
import { base64Of } from "#host-sim/engines/desktop/base64.js";
import { placeOf } from "#host-sim/engines/desktop/place.js";
import { nodeEngine } from "#host-sim/engines/node-engine.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { packagePath } from "#host-sim/paths.js";
import { open } from "#host-sim/simulator/page/sandbox/guest.js";
import { sandboxedGame } from "#host-sim/simulator/page/sandbox/sandboxed-game.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { withCartridges } from "#src/cartridge/with-cartridges.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { TestConsole } from "../../../../support/console.js";
import { gameFolder } from "../../../../support/games.js";

const EXAMPLES = packagePath("docs/examples");

const EVERY_SERVICE = `import { ACCEPT_SOUND, Button, defineGame, lazyList, savedValue, tune } from "quadcade";
const SEEN = { name: "seen", version: 2, parse: (data) => (Array.isArray(data) ? new Set(data) : undefined) };
export default defineGame({
  title: "All",
  options: [{ name: "fast", setting: "fast", label: "Fast", initial: true }],
  best: (saves, language) => language + saves.read(SEEN)?.size,
  start({ random, saves, sound, settings, best, notify, words, content }) {
    const seen = saves.read(SEEN) ?? new Set();
    const loop = { seen };
    loop.loop = loop;
    return {
      press(button) {
        seen.add(random.pick([1, 2, 3, 4]) + random.between(0, 5) + Math.floor(Math.random() * 3));
        if (button === Button.Down) saves.remove(SEEN);
        else saves.write(SEEN, [...seen]);
        if (best.offer(seen.size)) notify({ en: "Best", fr: "Record" });
        if (button === Button.Up) sound.loop(tune("c d e"));
        sound.play(ACCEPT_SOUND);
        console.log(seen, random.below(NaN), words({ en: "a", fr: "b" }));
        try { saves.read(savedValue("No")); } catch (error) { console.log(error instanceof RangeError, error); }
        return loop;
      },
      draw: (scene) => scene.text(0, 0, String(seen.size), 7) && scene.truncate(3),
      help: () => ({ up: "add" }),
      state: () => ({
        settings: { ...settings, sound: settings.sound },
        rest: [best.score, content.length, saves.status(SEEN), NaN],
        list: lazyList(seen.size, (at) => at),
      }),
    };
  },
});`;

/** Two consoles with the folder's game: one runs it directly, and one through both sides of the sandbox. */
async function consolesFor(folder) {
  const { bytes } = await packGame(folder);
  const cartridge = openCartridge(bytes);
  const context = createContext();
  const begin = open(base64Of(bytes), (source) => runInContext(source, context), Function.prototype);
  const bridge = { run: (_, { $surroundings }) => sandboxedGame(begin, $surroundings) };
  return () =>
    [nodeEngine(), bridge].map((engine) => {
      const [log, faults] = [[], []];
      const console = new TestConsole({
        games: withCartridges([], [cartridge], engine),
        log: (line) => log.push(line),
        onFault: (error) => faults.push([String(error), placeOf(error, cartridge)?.line]),
      });
      return Object.assign(console, { log, faults });
    });
}

function outcomeOf({ console, scene, state, tones, log, faults, store }) {
  const picture = new FrameBuffer(320);
  console.draw(scene);
  picture.show(scene);
  const { help, takesClicks } = console;
  const plain = JSON.stringify({ help, takesClicks });
  return { state, frame: picture.checksum(), tones, log, faults, records: store.records, plain };
}

describe("a game behind the sandbox's channel", () => {
  const button = fc.constantFrom("up", "down", "restart");
  const action = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constantFrom("tap", "tap", "press", "release"), button) },
    { weight: 3, arbitrary: fc.tuple(fc.constant("wait"), fc.nat(500)) },
    fc.constantFrom(["openMenu"], ["tap", "reset"]),
  );
  const folders = {
    "every service": () => gameFolder({ "game.js": EVERY_SERVICE }),
    ...Object.fromEntries(readdirSync(EXAMPLES).map((name) => [name, () => join(EXAMPLES, name)])),
  };
  for (const [name, folder] of Object.entries(folders)) {
    it(`plays as it does without it: ${name}`, async () => {
      const switchOn = await consolesFor(folder());
      const property = fc.property(fc.array(action, { minLength: 20 }), (actions) => {
        const [direct, sandboxed] = switchOn().map((console) => {
          for (const [method, value] of actions) console[method](value);
          return [outcomeOf(console), outcomeOf(console.openMenu())];
        });
        assert.deepEqual(sandboxed, direct);
        assert.deepEqual(direct[0].faults, []);
      });
      fc.assert(property, { numRuns: name === "every service" ? 10 : 1 });
    });
  }

  it("stops with the same fault, at the same line", async () => {
    const source = `export default { title: "T", start: ({ saves }) => ({ press(button) {
      if (button === 1) throw "oops";
      if (button === 2) saves.write({ name: "big", version: 1 }, "x".repeat(500));
      for (;;);
    } }) };`;
    const switchOn = await consolesFor(gameFolder({ "game.js": source }));
    for (const [index, button] of ["up", "down", "restart"].entries()) {
      const [direct, sandboxed] = switchOn().map((console) => console.tap(button).faults);
      assert.deepEqual([sandboxed, sandboxed[0][1]], [direct, index + 2]);
    }
  });
});
