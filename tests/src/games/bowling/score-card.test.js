import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { ScoreCard } from "#src/games/bowling/score-card.js";
import { skip } from "../../../support/prerequisite.js";

const CASES = new URL("../../../../../shared/data/bowling/canonical-data.json", import.meta.url);

function cardOf(scoring, rolls) {
  const card = new ScoreCard(scoring);
  for (const pins of rolls) card.roll(pins);
  return card;
}

const marksOf = (card) => card.turns.map(({ marks }) => marks.join("")).join(" ");

/** Ten turns, each [10] or two tries. */
const tenTurns = fc.array(
  fc
    .tuple(fc.nat(14), fc.nat(10))
    .map(([first, second]) => (first >= 10 ? [10] : [first, Math.min(second, 10 - first)])),
  { minLength: 10, maxLength: 10 },
);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe("Bowling's classic scoring", () => {
  it("gives the pins for an open turn, 15 for a spare and 30 for a strike", () => {
    const card = cardOf("classic", [3, 4, 9, 1, 10, 0, 0, 0, 10]);
    assert.deepEqual(
      card.turns.map(({ points }) => points),
      [7, 15, 30, 0, 15],
    );
    assert.equal(marksOf(card), "34 9/ X -- -/");
    assert.equal(card.score, 67);
  });

  it("counts strikes in a row, of which 0 then 10 is not one", () => {
    assert.equal(cardOf("classic", [10, 0, 10, 10, 10]).streak, 2);
  });

  it("has no bonus balls, so ten strikes end a perfect game", () => {
    const card = cardOf("classic", Array(10).fill(10));
    assert.deepEqual([card.score, card.finished], [300, true]);
    assert.throws(() => card.roll(0), /over/);
  });

  it("scores each turn of any game by itself", () => {
    fc.assert(
      fc.property(tenTurns, (turns) => {
        const points = turns.map((tries) => (tries.length === 1 ? 30 : sum(tries) === 10 ? 15 : sum(tries)));
        const card = cardOf("classic", turns.flat());
        assert.deepEqual([card.score, card.finished], [sum(points), true]);
      }),
    );
  });
});

describe("Bowling's ten-pin scoring", () => {
  it("agrees with Exercism's 31 cases", function () {
    if (!existsSync(CASES)) skip(this, "../shared/data/bowling is absent");
    const { cases } = JSON.parse(readFileSync(CASES, "utf8"));
    assert.equal(cases.length, 31);
    for (const { description, property, input, expected } of cases) {
      const card = cardOf("ten-pin", input.previousRolls);
      if (property === "roll") assert.throws(() => card.roll(input.roll), RangeError, description);
      else
        assert.equal(
          card.finished ? card.score : "unfinished",
          expected.error ? "unfinished" : expected,
          description,
        );
    }
  });

  it("scores any game as looking ahead from each turn does", () => {
    fc.assert(
      fc.property(tenTurns, tenTurns, (turns, bonusTurns) => {
        const rolls = [...turns, ...bonusTurns].flat();
        let start = 0;
        const counted = turns.map((tries) => {
          const end = start + (sum(tries) === 10 ? 3 : 2);
          const points = sum(rolls.slice(start, end));
          start += tries.length;
          return { points, end };
        });
        const card = cardOf("ten-pin", rolls.slice(0, counted[9].end));
        assert.deepEqual([card.score, card.finished], [sum(counted.map(({ points }) => points)), true]);
      }),
    );
  });

  it("adds a bonus as its balls are thrown", () => {
    assert.deepEqual(
      [[10], [10, 3], [10, 3, 4]].map((rolls) => cardOf("ten-pin", rolls).score),
      [10, 16, 24],
    );
  });

  it("marks the tenth turn's balls as bowlers do", () => {
    const tenth = (...rolls) => cardOf("ten-pin", [...Array(9).fill(10), ...rolls]).turns[9].marks.join("");
    assert.deepEqual(
      [tenth(10, 10, 10), tenth(10, 0, 10), tenth(7, 3, 10), tenth(10, 7, 2), tenth(4, 0)],
      ["XXX", "X-/", "7/X", "X72", "4-"],
    );
  });
});
