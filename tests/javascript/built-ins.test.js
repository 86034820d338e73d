import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { Random } from "#src/console/random.js";
import { sortItems } from "#src/javascript/sort.js";
import { needInstalled } from "../support/prerequisite.js";
import { needXs } from "../support/xs.js";
import { assertStates } from "./compare.js";
import { NUMBERS, OUR_MATH, sampleGame } from "./samples.js";

const { samples, digest } = runInNewContext(`${NUMBERS}; ({ samples, digest })`);

describe("our Math", () => {
  const xs = samples(5000);
  const resultsOf = (math, name) => xs.map((x, at) => math[name](x, xs[(at * 7) % xs.length]));

  it("is within two units in the last place of Node's", () => {
    for (const name of Object.keys(OUR_MATH)) {
      const nodes = resultsOf(Math, name);
      resultsOf(OUR_MATH, name).forEach((ours, at) => {
        const isNear =
          ours !== 0 && Math.abs(ours - nodes[at]) <= Math.max(Math.abs(ours) * 2 ** -51, 5e-324);
        assert.ok(Object.is(ours, nodes[at]) || isNear, `${name}(${xs[at]}) is ${ours}, not ${nodes[at]}`);
      });
    }
  });

  it("keeps the digits that users' recordings hold", () => {
    assert.equal(digest(Object.keys(OUR_MATH).map((name) => digest(resultsOf(OUR_MATH, name)))), -893926640);
  });
});

describe("our sort", () => {
  it("asks the questions that Node's asks, even of a comparison that contradicts itself", () => {
    for (let seed = 1; seed <= 120; seed++) {
      const random = new Random(seed);
      const keyAt = [
        () => random.below(10),
        (at) => (at % 97) + random.below(3),
        (at) => ((at >> 5) * 7919) % 13,
      ][seed % 3];
      const items = Array.from({ length: random.below(500) }, (_, at) => ({ at, key: keyAt(at) }));
      const sorted = (sort) => {
        const [asked, chance, list] = [[], new Random(seed), [...items]];
        sort(list, (a, b) => {
          asked.push(a.at, b.at);
          return [a.key - b.key, a.key > b.key ? 1 : -1, chance.below(100) - (seed % 90), b.key - a.key][
            seed % 4
          ];
        });
        return `${asked} ${list.map(({ at }) => at)}`;
      };
      assert.ok(sorted(sortItems) === sorted((list, compare) => list.sort(compare)), `seed ${seed}`);
    }
  });
});

describe("the patched built-ins give what plain Node gives", function () {
  this.timeout(600_000);
  let games;
  before(async () => {
    games = [await sampleGame()];
  });

  it("on node", () => assertStates("node", games));

  it("on xs", async function () {
    await needXs(this);
    await assertStates("xs", games);
  });

  it("on the SDK's XS", async function () {
    needInstalled(this, "MODDABLE");
    await assertStates("sdk", games);
  });
});
