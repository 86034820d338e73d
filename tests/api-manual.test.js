import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { typeFaults } from "#host-sim/check/check-types.js";
import { declarations } from "#host-sim/packing/authoring/declarations.js";
import { COLOUR_NAMES } from "#host-sim/packing/authoring/paint-palette.js";
import { packagePath } from "#host-sim/paths.js";
import { parseScenario } from "#host-sim/scenarios/format/parse.js";
import { replay } from "#host-sim/scenarios/format/replay.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { LEGEND } from "#src/graphics/art.js";
import { PALETTE } from "#src/graphics/palette.js";
import { Scene } from "#src/graphics/scene.js";
import * as api from "#src/index.js";
import { Machine } from "#src/link/machine.js";
import { gameFolder, gamesOf, playing, png } from "./support/games.js";
import { coloursOf } from "./support/png.js";

const PAGES = ["docs/api.md", "docs/advanced-api.md", "README.md"].map((path) => ({
  name: basename(path).toLowerCase(),
  text: readFileSync(packagePath(path), "utf8"),
}));

const EXAMPLES = PAGES.flatMap(({ name, text }) =>
  [...text.matchAll(/^```ts\n(.*?)```\n(?:\n```scenario\n(.*?)```)?/gms)].map((match) => {
    const line = text.slice(0, match.index).split("\n").length;
    return { name: `${name.replace(".md", "")}-${line}`, code: match[1], scenario: match[2] ?? "" };
  }),
);

const TYPES = declarations();
const INDEXES = TYPES.match(/^declare module "quadcade(:[^"]*\/index)?" \{\n.*?^\}/gms).join("\n");

/** Every name that index.ts exports, types too. */
const EXPORTS = [
  ...Object.keys(api),
  ...[...INDEXES.matchAll(/^ {4}export (?:type )?\{(.*)\} from/gm)].flatMap(([, list]) => list.match(/\w+/g)),
].filter((name, at, names) => name !== "type" && names.indexOf(name) === at);

const SAMPLE_ART = 'import hen from "./hen.png"; import { frames } from "./walk.16x16.png";';

/** Puts an example in the setting that api.md says it has. */
function wholeGame(code) {
  if (code.includes("export default")) return code;
  const imports = code.match(/^import .*\n/gm) ?? [SAMPLE_ART];
  const body = code.replace(/^import .*\n/gm, "");
  const start = /^return\b/m.test(body)
    ? body
    : `return { draw(scene, fresh) { if (!fresh) return;\n${body} } };`;
  return `import { ${EXPORTS.join(", ")} } from "quadcade";\n${imports.join("")}
export default defineGame({ title: "Example", start(services) {\n${start}\n} });`;
}

describe("the manual of the API", () => {
  let root;

  before(() => {
    const files = EXAMPLES.flatMap(({ name, code }) => [
      [`${name}/game.ts`, wholeGame(code)],
      [`${name}/hen.png`, png(16, 16, (x, y) => (x > y ? 0xffffffff : 0))],
      [`${name}/walk.16x16.png`, png(64, 16, (x) => PALETTE[8 + (x >> 4)] * 0x100 + 0xff)],
    ]);
    root = gameFolder(Object.fromEntries(files));
  });

  it("has examples whose types are valid", async () => {
    const mainFiles = EXAMPLES.map(({ name }) => `${name}/game.ts`);
    assert.deepEqual(await typeFaults(root, mainFiles), []);
  });

  for (const { name, scenario } of EXAMPLES) {
    it(`has an example that runs, at ${name}`, async () => {
      const games = await gamesOf(join(root, name));
      const host = { games, store: new MemoryStore(), speaker: { tone() {} }, scene: new Scene() };
      const machine = new Machine({ ...host, onFault: assert.ifError });
      const { steps, faults } = parseScenario(`${scenario}\nwait 2000`, [name]);
      assert.deepEqual(faults, []);
      const run = replay(steps, machine, Infinity);
      let next = run.next();
      while (!next.done) next = run.next();
      assert.equal(next.value, undefined);
    });
  }

  it("names each call, type and field", () => {
    const wordsOf = (texts) => new Set(texts.join(" ").match(/\w+/g));
    const named = wordsOf(PAGES.flatMap(({ text }) => text.match(/```.*?```|`.*?`/gs)));
    const missing = EXPORTS.filter((name) => !named.has(name));

    const shapes = new Map(
      [
        ...TYPES.matchAll(
          /^ {4}\w.*\b(?:class|interface) (\w+)(?:<.*?>)?(?: extends (\w+))?.*\{\n((?: {8}.*\n)*)/gm,
        ),
      ].map(([, name, base, body]) => [name, { base, body }]),
    );
    const reached = new Set(EXPORTS);
    for (const name of reached) {
      const { base, body = "" } = shapes.get(name) ?? {};
      if (base) reached.add(base);
      for (const [, member] of body.matchAll(/^ {8}(?:readonly |get )?(\w+)\??([(<:])/gm))
        if (member !== "constructor" && !named.has(member)) missing.push(`${name}.${member}`);
    }
    assert.ok(shapes.get("Scene").body.includes("centredText("), "the declarations were not understood");
    assert.deepEqual(missing, []);
  });

  it("shows the colours as they are", async () => {
    assert.ok(PAGES[1].text.includes(`\`${LEGEND.slice(0, 16)}\``));
    const example = EXAMPLES.find(({ code }) => code.includes(COLOUR_NAMES.join(" ")));
    const { pixels } = (await playing(join(root, example.name))).picture();
    assert.ok(Buffer.from(pixels).equals(coloursOf(readFileSync(packagePath("docs/pictures/colours.png")))));
  });
});
