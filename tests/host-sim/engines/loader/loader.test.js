import assert from "node:assert/strict";
import { loaderBytes } from "#hardware/loader/room.js";
import { builtInBoards, loadBoard } from "#host-sim/boards/load-board.js";
import { nodeEngine } from "#host-sim/engines/node-engine.js";
import { fits } from "#host-sim/engines/xs/fits.js";
import { codeSection, sourcesIn } from "#host-sim/packing/cartridges/code-section.js";
import { block } from "#host-sim/packing/cartridges/write-cartridge.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { packagePath } from "#host-sim/paths.js";
import { openTarget } from "#host-sim/targets/open-target.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { SectionKind } from "#src/cartridge/format.js";
import { API } from "#src/cartridge/script-engine.js";
import { RESOURCE } from "../../../support/built-in-games.js";
import { cartridgeOf, gameWith } from "../../../support/cartridges.js";
import { quadcade } from "../../../support/command.js";
import { needInstalled } from "../../../support/prerequisite.js";
import { needXs } from "../../../support/xs.js";
import { PAD, PROGRAMS } from "./programs.js";

const asGame = (code) => `${code.replace("export default", "var result =")}
  export default { start: () => ({ state: () => ({ result }) }) };`;

function onNode(bytes) {
  const { start } = nodeEngine().run(openCartridge(bytes), { $quadcade: API });
  return JSON.parse(JSON.stringify(start().state().result));
}

/** A cartridge that no packer would write. */
function handMade(name, sources) {
  return block([
    [SectionKind.Label, Buffer.from(JSON.stringify({ name, title: name }))],
    [SectionKind.Art, openCartridge(gameWith("")).section(SectionKind.Art)],
    [SectionKind.Code, codeSection({ sources, steps: [0] })],
  ]);
}

for (const [target, need] of [
  ["xs", needXs],
  ["sdk", (context) => needInstalled(context, "MODDABLE")],
]) {
  describe(`the loader on ${target}`, function () {
    // The first use compiles XS, or builds the console with the SDK.
    this.timeout(600_000);
    let link;
    before(function () {
      return need(this);
    });
    afterEach(() => link?.close());

    async function open(cartridges, board) {
      link = await openTarget(target, { board: loadBoard(board), cartridges: [RESOURCE, ...cartridges] });
    }

    async function start(name) {
      await link.call({ kind: "begin" });
      await link.call({ kind: "game", name });
      return (await link.call({ kind: "state" })).value;
    }

    it("gives what Node gives for code that it has had to join from pieces", async () => {
      const cartridges = PROGRAMS.map(({ code }, at) => cartridgeOf(asGame(code), { name: `p${at}` }));
      await open(cartridges, "vga32");
      for (const [at, { what, code }] of PROGRAMS.entries()) {
        const pieces = sourcesIn(openCartridge(cartridges[at]).section(SectionKind.Code));
        assert.ok(pieces.length > (code.split(PAD).length - 1) / 2, `${what}: ${pieces.length} pieces`);
        const { result } = await start(`p${at}`).catch((error) => ({ result: error.message }));
        assert.deepEqual({ what, result }, { what, result: onNode(cartridges[at]) });
      }
      assert.deepEqual(onNode(cartridges.at(-1)), [...Array(7).fill("undefined"), ...Array(7).fill(true)]);
    });

    it("has room on the least board for a long game that keeps everything in `start`", async () => {
      const parts = Array.from(
        { length: 40 },
        (_, n) => `let v${n} = ${n};
        function f${n}() { for (let at = 0; at < 3; at++) v${n} += Math.abs(v${(n + 1) % 40} - v${(n + 2) % 40}) + random.below(1); return v${n}; }`,
      );
      const game = (other) => `import { defineGame } from "quadcade";
        var game = defineGame({ ${other} start({ random }) { ${parts.join("")} return { state: () => ({ sum: f0() + f39() }) }; } });
        export { game as default };`;
      const long = cartridgeOf(game(""), { name: "long" });
      await open([long], "vga32-640");
      assert.equal(await fits(openCartridge(long), loadBoard("vga32-640")), undefined);
      assert.equal((await start("long")).sum, 3 + 39 + 3 * 2);
      // This one could call `start` twice, so its variables have to stay where they are.
      const again = cartridgeOf(game("again() { this.start(); },"));
      assert.match(await fits(openCartridge(again), loadBoard("vga32-640")), /Split the function start/);
    });

    it("refuses what the board's parser has no room for, as `fits` does, and plays on", async () => {
      const names = Array.from({ length: 150 }, (_, n) => `v${n} = Math.abs(${n})`);
      const wide = cartridgeOf(
        `function update() { const ${names}; } export default { start: () => ({}) };`,
        { name: "wide" },
      );
      const deep = gameWith(`state() { ${"if (1) {".repeat(150)} return ${"}".repeat(150)} }`, "deep");
      await open([wide, deep], "vga32-640");
      await assert.rejects(start("wide"), /too large for this board's memory/);
      await assert.rejects(start("deep"), /nests too deep/);
      assert.equal((await start("squash")).phase, "ready");
      assert.match(
        await fits(openCartridge(wide), loadBoard("vga32-640")),
        /Split the function update in two/,
      );
      assert.match(
        await fits(openCartridge(deep), loadBoard()),
        /too deep for a board in the function state/,
      );

      await link.close();
      await open([wide]);
      assert.equal(await fits(openCartridge(wide), loadBoard()), undefined);
      assert.equal((await start("wide")).game, "wide");
    });

    it("lets no hand-made piece reach a global, a module or the console's code", async () => {
      const step = (body) => `function $(){var $cut;return function(){${body}}}`;
      const attempts = {
        global: [step("return native"), /reaches outside/],
        module: [step('import("./x.js")'), /reaches outside/],
        template: [step("$cut`a`"), /reaches outside/],
        syntax: [step("let let"), /does not compile/],
        native: ["function $(){return [].push}", /code is damaged/],
        caller: [step("return {start:$cut}"), /code is damaged/],
        piece: [step("$cut(9)"), /code is damaged/],
        nothing: [step(""), /default export must be/],
      };
      await open(Object.entries(attempts).map(([name, [source]]) => handMade(name, [source])));
      for (const [name, [, reason]] of Object.entries(attempts))
        await assert.rejects(start(name), reason, name);
      assert.equal((await start("squash")).phase, "ready");
    });

    it("has room for Squash, the starter and the examples on the board with the least", async () => {
      const [least] = builtInBoards().sort((one, other) => loaderBytes(one) - loaderBytes(other));
      const games = await Promise.all(
        [
          "src/games/squash",
          ...["starter", "ducklings", "crepes"].map((name) => `docs/examples/${name}`),
        ].map((path) => packGame(packagePath(path))),
      );
      await open(
        games.map(({ bytes }) => bytes),
        least.name,
      );
      for (const { name, bytes } of games) {
        assert.equal(await fits(openCartridge(bytes), least), undefined, name);
        assert.equal((await start(name)).game, name);
      }
    });

    for (const board of ["devkit-ili9341", "vga32"]) {
      it(`plays Squash's own source as the built-in game plays, on ${board}`, async () => {
        const folder = packagePath("tests/scenarios/squash");
        const squash = packagePath("src/games/squash");
        const { status, stderr } = await quadcade([
          "run",
          folder,
          "--with",
          squash,
          "--target",
          target,
          "--board",
          board,
        ]);
        assert.equal(status, 0, stderr);
      });
    }
  });
}
