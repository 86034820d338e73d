import assert from "node:assert/strict";
import { placeOf } from "#host-sim/engines/desktop/place.js";
import { gameFolder, gameSource, playing, refusalsOf } from "../../../support/games.js";

const folderOf = (topLevel, state) => gameFolder({ "game.js": gameSource(topLevel, state) });

describe("a game's code", () => {
  it("is refused, line by line, for all that some target lacks", async () => {
    const lines = [
      ["keep(Date.now());", /no Date\. Add up the ms/],
      ["keep(() => new Date());", /no Date/],
      ["setTimeout(keep, 5);", /no setTimeout\. Keep a countdown/],
      ['fetch("a.json");', /no fetch\. Put the data in the folder/],
      ["keep({ Promise });", /no Promise/],
      ["keep(async () => { await 1; });", /no async or await/],
      ["await 1;", /no async or await/],
      ["keep(localStorage.best);", /services\.saves/],
      ["keep(globalThis);", /no globalThis/],
      ["keep(process.argv);", /no process/],
      ['keep(new Function(""));', /no Function/],
      ["keep(new Proxy({}, {}));", /no Proxy/],
      ["keep(2n);", /no BigInt/],
      ["keep(/\\p{L}/u);", /Unicode tables/],
      ["keep(import.meta.url);", /no import\.meta/],
      ["keep(import(keep.name));", /no import\(\)/],
      ['import "https://example.invalid/a.js";', /from the web/],
      ["scroe = 1;", /"scroe" is not defined/],
      ["keep(Button.Up);", /Add: import \{ Button \} from "quadcade"/],
      [
        'import { Colour } from "quadcade"; keep(Colour.Gray);',
        /no Colour\.Gray\. The nearest is Colour\.Grey/,
      ],
      ["keep(Math.idiv(1, 2));", /no Math\.idiv/],
      ["console.table([]);", /Use console\.log/],
      ["keep([2, 1].toSorted());", /\[\.\.\.list\]\.sort/],
      ["keep(Object.groupBy([], keep));", /groupBy\(\) is not on every target/],
      ["keep((5).toLocaleString());", /toFixed/],
      ["Array.prototype.last = keep;", /Array is read-only/],
      ["Math.random = keep;", /Math is read-only/],
      ["keep(($surroundings) => 1);", /is the console's/],
      ['keep("Bravo 🎉");', /the font has no "🎉" \(U\+1F389\)/],
      ['keep("\\u03a9");', /the font has no "Ω"/],
      ['keep((scene) => scene.text(0, 0, "a\\nb" + 1));', /a text is one line/],
    ];
    // No more than 20 faults are shown at once.
    for (const part of [lines.slice(0, 16), lines.slice(16)]) {
      const source = `${part.map(([code]) => code).join("\n")}\nfunction keep(value) { keep.kept = value; }`;
      const refusals = await refusalsOf(folderOf(source));
      assert.equal(refusals.length, part.length, refusals.join("\n"));
      part.forEach(([, message], at) => {
        assert.match(refusals[at], new RegExp(`^game.js:${at + 1}:\\d+: `));
        assert.match(refusals[at], message);
      });
    }
  });

  it("is refused Node's modules, however it asks", async () => {
    const refusals = await refusalsOf(
      folderOf('import "fs";\nimport "node:child_process";\nrequire("net");'),
    );
    assert.deepEqual(
      refusals.map((line) => line.match(/^game.js:(\d).* is one of Node's modules/)?.[1]),
      ["1", "2", "3"],
    );
    assert.match((await refusalsOf(folderOf('\ntry { require("fs"); } catch {}')))[0], /^game.js:2:/);
    assert.match((await refusalsOf(folderOf('\neval("1");')))[0], /^game.js:2:1: a game has no eval/);
  });

  it("has the place of a fault in its data or in a library", async () => {
    const refusals = await refusalsOf(
      gameFolder({
        "game.js": gameSource(
          'import a from "./a.json"; import b from "./b.txt"; import "clock";',
          "{ a, b }",
        ),
        "a.json": '{\n  "title": "猫"\n}',
        "b.txt": "one\ntwo → three",
        "node_modules/clock/index.js": '\n\nexports.now = Date.now(); exports.sign = "→";',
      }),
    );
    assert.deepEqual(
      refusals.map((line) => line.match(/^.*?:\d+/)[0].replaceAll("\\", "/")),
      ["a.json:2", "b.txt:2", "node_modules/clock/index.js:3"],
    );
  });

  it("may use the same words for things of its own, and any character where it is not drawn", async () => {
    const { state, log } = await playing(
      folderOf(
        `const fetch = (Date) => Date + 1;
        class Vector { normalize() { return 2; } }
        function local() { const Math = { random: () => 3 }, console = { log: () => 4 }; return Math.random() + console.log(); }
        console.log("→ 🎉");
        if (!fetch) throw new Error("✗");`,
        `{ sum: fetch(0) + new Vector().normalize() + local() + Math.abs(-10), rows: "a\\nb".split("\\n"), host: typeof process }`,
      ),
    );
    assert.deepEqual(state, { game: "sample", sum: 20, rows: ["a", "b"], host: "undefined" });
    assert.deepEqual(log, ["→ 🎉"]);
  });

  it("draws on the console's seed and log, however it reaches them", async () => {
    const folder = folderOf(
      `const { random, floor } = Math, alias = Math.random, key = "random", { log } = console, all = { Math, console };
      const draws = [Math.random(), random(), alias(), Math[key](), Math["random"](), Math?.random?.(), all.Math.random()];
      log(floor(1.5)); console.warn("a", { b: 2 }); [3].forEach((n) => all.console.error(n));`,
      "{ draws }",
    );
    const [first, again, other] = [
      await playing(folder),
      await playing(folder),
      await playing(folder, { seed: 2 }),
    ];
    assert.deepEqual(again.state, first.state);
    assert.equal(new Set([...first.state.draws, ...other.state.draws]).size, 14);
    assert.deepEqual(first.log, ["1", 'a {"b":2}', "3"]);
  });

  it("has every kind of loop ended, at its line", async () => {
    const loops = [
      "while (true) {}",
      "for (;;);",
      "do n++; while (n);",
      "for (const item of list) list.push(item);",
      "again: for (;;) for (const key in list) continue again;",
      "for (;;) try { while (n) n = LIMIT; } catch {}",
    ];
    for (const loop of loops) {
      let fault;
      const folder = folderOf(`const LIMIT = 5; let n = 1, list = [1];\n${loop}`);
      const { cartridge } = await playing(folder, { onFault: (error) => (fault = error) });
      assert.match(fault.message, /this loop does not end/, loop);
      assert.equal(placeOf(fault, cartridge).line, 2, loop);
    }
  });

  it("keeps its meaning when constants are inlined", async () => {
    const { state, cartridge } = await playing(
      folderOf(
        `import { Colour, SCREEN_WIDTH } from "quadcade";
        const HALF = SCREEN_WIDTH / 2, DOWN = -2, THIRD = 1 / 3;
        let changed = 1, swapped = 1; var twice = 1; var twice = 2;
        function change() { changed++; [swapped] = [5]; }
        function hidden(HALF) { return HALF; }
        const { given = HALF, [DOWN]: keyed } = { [-2]: "key" };
        change();`,
        `{ HALF, less: 1-DOWN, square: DOWN ** 2, text: HALF.toFixed(1), third: THIRD * 3, changed, swapped, twice,
          hidden: hidden(7), given, keyed, red: Colour.Red }`,
      ),
    );
    const { game, ...values } = state;
    assert.deepEqual(Object.values(values), [320, 3, 4, "320.0", 1, 2, 5, 2, 7, 320, "key", 11]);
    assert.deepEqual(cartridge.readScript().body.match(/\$quadcade\.\w+/g), ["$quadcade.defineGame"]);
  });
});
