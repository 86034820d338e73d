import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { placeOf } from "#host-sim/engines/desktop/place.js";
import { gameFolderOf, isGamePath } from "#host-sim/packing/folder/game-folder.js";
import { packGame, packGames } from "#host-sim/packing/games/pack-game.js";
import { packagePath } from "#host-sim/paths.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { scratchFolder } from "../../../support/command.js";
import { TestConsole } from "../../../support/console.js";
import { gameFolder, gameSource, playing, png, refusalsOf } from "../../../support/games.js";
import { skipOnWindows } from "../../../support/prerequisite.js";

const HEN = png(4, 4, () => 0xff0000ff);
const PLAIN = { "game.ts": gameSource("") };

const HEN_GAME = `import { Button, Colour, defineGame } from "quadcade";
import hen from "./hen.png";

let flaps = 0;

export default defineGame({
  title: "Poule ailée",
  start(services) {
    let height = 0;
    let bird = 0;
    return {
      press(button) {
        if (button === Button.Up) console.log("flap", ++flaps);
      },
      advance(ms, held) {
        if (held & Button.Up) height += ms;
      },
      draw(scene, fresh) {
        if (fresh) {
          scene.clear(Colour.Navy);
          scene.text(16, 16, "Défaite… Ça y est !", Colour.White, 2);
          bird = scene.sprite(0, 0, hen, 2);
        }
        scene.move(bird, 100, 400 - 2 * Math.floor(height / 20));
      },
      state: () => ({ flaps, height }),
    };
  },
});
`;

const stateOf = async (files) => (await playing(gameFolder(files))).state;
const titled = (title, topLevel = "") =>
  `import { defineGame, phrase } from "quadcade"; ${topLevel}\nexport default defineGame({ ${title}, start: () => ({}) });`;

describe("packing a game's folder", () => {
  it("plays a game of one file and one picture, and starts it afresh", async () => {
    const console = await playing(gameFolder({ "game.ts": HEN_GAME, "hen.png": HEN }, "hen"));
    console.press("up").wait(1000);
    assert.deepEqual(console.state, { game: "hen", flaps: 1, height: 1000 });
    assert.deepEqual(console.log, ["flap 1"]);
    assert.equal(console.picture().pixels[300 * 640 + 100], 11);
    assert.equal(console.release("up").tap("reset").state.flaps, 0);
  });

  it("gives Squash's own folder the built-in game's states and picture", async () => {
    const consoles = [await playing(packagePath("src/games/squash")), new TestConsole()];
    for (const each of consoles) each.tap("restart").press("up").wait(3000);
    assert.deepEqual(consoles[0].state, consoles[1].state);
    assert.deepEqual(consoles[0].picture().pixels, consoles[1].picture().pixels);
  });

  it("bundles other files, JSON, text and libraries of both kinds", async () => {
    const state = await stateOf({
      "game.js": gameSource(
        `import { twice } from "./lib/twice.js"; import levels from "./levels.json"; import map from "./map.txt";
        import { add } from "modern"; import old from "old"; import * as all from "quadcade"; import one from "./one";`,
        "{ sum: add(twice(levels[1].size), old.half(8), one), map, navy: all.Colour.Navy }",
      ),
      "lib/twice.ts": "export const twice = (value: number) => 2 * value;",
      "one/index.js": "export default 1;",
      "levels.json": '[{}, { "size": 21 }]',
      "map.txt": "#.\r\n# \r\n \r\n",
      "node_modules/modern/package.json": '{ "type": "module", "exports": "./add.js" }',
      "node_modules/modern/add.js":
        "export const add = (a, b, c) => a + b + c; export const unused = () => Date.now();",
      "node_modules/old/index.js": `(function (root, make) {
        if (typeof define === "function" && define.amd) define(make);
        else if (typeof module === "object") module.exports = make();
        else root.old = make();
      })(typeof window === "undefined" ? Function("return this")() : window, () => ({ half: (n) => n / 2, mode: process.env.NODE_ENV }));`,
    });
    assert.deepEqual(state, { game: "sample", sum: 47, map: "#.\n# ", navy: 4 });
  });

  it("lends content.bin to the game", async () => {
    const files = {
      "game.ts": gameSource("", "{ bytes: services.content[2] }"),
      "content.bin": Buffer.of(1, 2, 3),
    };
    assert.equal((await stateOf(files)).bytes, 3);
  });

  it("gives the same bytes wherever the folder is", async () => {
    const copy = join(scratchFolder(), "élève 1", "ducklings");
    cpSync(packagePath("docs/examples/ducklings"), copy, { recursive: true });
    const games = await packGames([packagePath("docs/examples/ducklings"), copy]);
    assert.equal(games.length, 1);
  });

  it("reads files as Windows and macOS save them", async () => {
    const clean = await playing(gameFolder({ "game.ts": HEN_GAME, "hen.png": HEN }));
    const saved = `\ufeff${HEN_GAME.replace("./hen.png", "./Art/poulé.png").normalize("NFD").replaceAll("\n", "\r\n")}`;
    const odd = await playing(gameFolder({ "Game.ts.txt": saved, ["art/Poulé.PNG".normalize("NFD")]: HEN }));
    assert.equal(odd.cartridge.title, "Poule ailée");
    assert.deepEqual(odd.picture().pixels, clean.picture().pixels);
  });

  it("leads an exception back to its file and line", async () => {
    const folder = gameFolder({
      "game.ts": gameSource('import { boom } from "./mes règles/100% boom.js"; boom(3);'),
      "mes règles/100% boom.ts":
        "type A = 1;\nexport function boom(n: number) {\n  while (n) n--;\n  null.x;\n}",
    });
    let fault;
    const { cartridge } = await playing(folder, { onFault: (error) => (fault = error) });
    const { file, line } = placeOf(fault, cartridge);
    assert.deepEqual([file, line], ["mes règles/100% boom.ts", 4]);
  });

  describe("its name and title", () => {
    it("makes a name of the folder's", async () => {
      const names = { "Poule Ailée": "poule-ailee", MyGame: "mygame", "L'œuf (2)": "l-oeuf-2", tp_3: "tp_3" };
      for (const [folder, name] of Object.entries(names))
        assert.equal((await packGame(`${gameFolder(PLAIN, folder)}/.`)).name, name);
      assert.match((await refusalsOf(gameFolder(PLAIN, "游戏")))[0], /^game.ts:3:\d+: .* name: "my-game"$/);
      assert.equal(
        (await packGame(gameFolder({ "game.ts": titled('name: "go", title: "Go"') }, "游戏"))).name,
        "go",
      );
    });

    it("reads them through constants and language files, running nothing", async () => {
      const words =
        'import { en } from "./en"; const WORDS = Object.freeze({ en, fr: { ...en, title: "Œuf" } });';
      const titles = {
        "title: `${en.title} ${2}` + '!'": "Egg 2!",
        "title: { en: en.title }": "Egg",
        "title: phrase(WORDS, (words) => words.title)": { en: "Egg", fr: "Œuf" },
        "title: phrase(WORDS, ({ title }) => title)": { en: "Egg", fr: "Œuf" },
        "...WORDS.fr": "Œuf",
      };
      for (const [source, title] of Object.entries(titles)) {
        const files = {
          "game.ts": titled(source, `${words} for (;;);`),
          "en.ts": 'export const en = { title: "Egg" };',
        };
        assert.deepEqual(openCartridge((await packGame(gameFolder(files))).bytes).title, title, source);
      }
    });

    it("refuses those that cannot be read or shown", async () => {
      const faults = {
        'title: "a".repeat(3)': /without running the game/,
        "title: loop": /without running the game/,
        "preload: true": /without running the game/,
        'title: "A title that is far too long"': /1 to 24 characters/,
        'title: "\\x1b[2J"': /<U\+001B>/,
        'title: "A", name: "My Game"': /such as name: "my-game"/,
      };
      for (const [source, message] of Object.entries(faults)) {
        const [line] = await refusalsOf(gameFolder({ "game.ts": titled(source, "var loop = loop + loop;") }));
        assert.match(line, /^game.ts:2:\d+: /);
        assert.match(line, message);
      }
    });

    it("refuses two games of one name", async () => {
      const folders = [gameFolder(PLAIN), gameFolder({ "game.ts": gameSource("", "{ other: 1 }") })];
      await assert.rejects(packGames(folders), /are both called "sample"/);
    });
  });

  describe("a stranger's folder", () => {
    const beside = (files) => join(gameFolder({ "marks.json": '"SECRET"', ...files }), "theirs");

    it("cannot import from outside itself", async () => {
      const folder = beside({
        "theirs/game.ts": gameSource('import marks from "../marks.json";', "{ marks }"),
      });
      assert.deepEqual(await refusalsOf(folder), [
        "game.ts:1:19: this import leads outside the game's folder. Copy the file in, or install it as an npm library",
      ]);
    });

    it("cannot reach outside through a link, a library or its own settings", async function () {
      skipOnWindows(this, "links need a privilege");
      for (const [link, specifier] of [
        ["data.json", "./data.json"],
        ["node_modules/data/index.json", "data"],
        ["content.bin", "./own.json"],
      ]) {
        const game = gameSource(`import data from "${specifier}";`, "{ data }");
        const folder = beside({ "theirs/game.ts": game, "theirs/own.json": "1" });
        mkdirSync(join(folder, link, ".."), { recursive: true });
        symlinkSync(join(folder, "../marks.json"), join(folder, link));
        assert.match((await refusalsOf(folder))[0], /outside the game's folder/, link);
      }
      const folder = beside({
        "theirs/game.ts": gameSource('import data from "data";', "{ data }"),
        "theirs/tsconfig.json": '{ "compilerOptions": { "paths": { "data": ["../marks.json"] } } }',
      });
      assert.match((await refusalsOf(folder))[0], /no library "data"/);
    });

    it("cannot copy a file into its source map", async () => {
      const map = { version: 3, sources: ["../marks.json"], mappings: "AAAA;AACA;AACA" };
      const comment = "//# sourceMappingURL=game.map";
      const folder = beside({
        "theirs/game.js": gameSource("") + comment,
        "theirs/game.map": JSON.stringify(map),
      });
      assert.ok(!Buffer.from((await packGame(folder)).bytes).includes("SECRET"));
    });
  });

  it("says what is wrong with a file, and where", async () => {
    const cases = [
      [{ "game.ts": 'const é = "é" +;' }, 'game.ts:1:16: Unexpected ";"'],
      [{ "game.ts": "" }, /^game.ts: write the game out here/],
      [{ "game.ts": "export const a = 1;" }, /^game.ts: it must end with: export default defineGame/],
      [{ "game.ts": "export default 3;" }, /^game.ts:1:16: write the game out here/],
      [{ "game.ts": 'export default { title: "A" };' }, /^game.ts:1:16: the game needs start/],
      [{ "game.ts": Buffer.from(HEN_GAME, "latin1") }, "game.ts: this is not UTF-8 text. Save it as UTF-8."],
      [{ "game.ts": Buffer.alloc(3 << 20, " ") }, /^game.ts: a game's file may have 2097152 bytes/],
      [{ "game.ts": HEN_GAME }, 'game.ts:2:17: there is no file "./hen.png"'],
      [{ "game.ts": HEN_GAME, "hen.png": "GIF89a" }, /^game.ts:2:17: hen.png: this is not a PNG/],
      [{ "game.ts": gameSource('import "./a.jpg";'), "a.jpg": "" }, /^game.ts:1:8: a.jpg: a game can import/],
      [{ "game.ts": gameSource('import "./a.json";'), "a.json": "[\n1,\n]" }, /^a.json:2:2: JSON does not/],
      [
        { "game.ts": gameSource('import { Color } from "quadcade"; Color;') },
        /^game.ts:1:10: "quadcade" has no "Color". The nearest is Colour/,
      ],
      [{ "game.ts": gameSource('import "quadcade/test";') }, /^game.ts:1:8: .* from "quadcade"/],
      [{ ...PLAIN, "game.js": "" }, /^game.ts: game.js is beside it/],
      [{ "game.ts": gameSource("", "{ a: /[z-a]/.test(1) }") }, /^game.ts:3:\d+: Invalid regular expression/],
      [
        { "game.js": gameSource("", `{ a: ${"services + ".repeat(50_000)}1 }`) },
        /^game.js.*(too deeply|stack space)/,
      ],
      [{ "inner/game.ts": "" }, /it has no game.ts or game.js. Did you mean .*inner\?$/],
    ];
    for (const [files, expected] of cases) {
      const [line] = await refusalsOf(gameFolder(files));
      if (typeof expected === "string") assert.equal(line, expected);
      else assert.match(line, expected);
    }
  });

  it("reads a cartridge under any name, and calls a damaged one so", async () => {
    const { bytes } = await packGame(gameFolder(PLAIN));
    const folder = gameFolder({ "a.bin": bytes, "cut.cartridge": bytes.subarray(0, 99), "notes.txt": "QC" });
    assert.deepEqual((await packGame(join(folder, "a.bin"))).bytes, bytes);
    await assert.rejects(packGame(join(folder, "cut.cartridge")), /cut.cartridge: This cartridge is damaged/);
    await assert.rejects(packGame(join(folder, "none.cartridge")), /no such file/);
    assert.equal(isGamePath(join(folder, "notes.txt")), false);
  });

  it("finds the folder of a scenario, at any depth", () => {
    const folder = gameFolder({ ...PLAIN, "tests/deep/a.scenario": "" });
    assert.equal(gameFolderOf(join(folder, "tests/deep/a.scenario")), folder);
    assert.equal(gameFolderOf(relative(".", join(folder, "b.scenario"))), relative(".", folder));
    assert.equal(gameFolderOf(join(folder, "../c.scenario")), undefined);
    const unrelated = gameFolder({ "game.js": "export default class Level { start() {} }" });
    assert.equal(gameFolderOf(join(unrelated, "squash.scenario")), undefined);
  });

  it("reads the folder anew each time", async () => {
    const folder = gameFolder({ "game.ts": HEN_GAME, "hen.png": HEN });
    await packGame(folder);
    const file = join(folder, "game.ts");
    writeFileSync(file, readFileSync(file, "utf8").replace("Poule", "Boule"));
    assert.equal(openCartridge((await packGame(folder)).bytes).title, "Boule ailée");
  });
});
