import assert from "node:assert/strict";
import fc from "fast-check";
import { TextBox, wrapText } from "#src/text/index.js";

/** The lines that a box draws. */
function shown(box) {
  const lines = [];
  box.draw({ text: (_x, _y, text) => lines.push(text) });
  return lines;
}

/** Room for two lines of ten letters. */
const ROOM = { x: 0, y: 0, width: 125, height: 36 };

describe("wrapText", () => {
  it("breaks at spaces and line feeds, and within a word that fills a line", () => {
    assert.deepEqual(wrapText("one two  three four", 7), ["one two", "three", "four"]);
    assert.deepEqual(wrapText("one\n\n  two\r\nthree\t3", 7), ["one", "", "  two", "three 3"]);
    assert.deepEqual(wrapText("a abcdefghij b", 4), ["a", "abcd", "efgh", "ij b"]);
    assert.throws(() => wrapText("a", 0), /room for 1 character or more, not 0/);
  });

  it("keeps French punctuation with its word", () => {
    assert.deepEqual(wrapText("Oh la la ! Oui", 9), ["Oh la", "la ! Oui"]);
    assert.deepEqual(wrapText("Il dit « non »", 9), ["Il dit", "« non »"]);
    assert.deepEqual(wrapText("à 10\u00a0km", 5), ["à", "10\u00a0km"]);
  });

  it("loses no letter, and overfills no line", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."abé  !«\n"), maxLength: 60, size: "max" });
    fc.assert(
      fc.property(texts, fc.integer({ min: 1, max: 12 }), (text, columns) => {
        const lines = wrapText(text, columns);
        assert.equal(lines.join("").replaceAll(" ", ""), text.replace(/\s/g, ""));
        assert.ok(lines.every((line) => line.length <= columns));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("a TextBox", () => {
  it("shows a page at a time, and closes after the last", () => {
    const box = new TextBox(ROOM);
    assert.deepEqual([box.open, shown(box)], [false, []]);
    box.say("The owl has lost\n\nher spectacles.\n");
    assert.deepEqual([box.typing, box.lastPage, shown(box)], [false, false, ["The owl", "has lost"]]);
    box.next();
    assert.deepEqual(shown(box), ["her", "spectacles"]);
    box.next();
    assert.deepEqual([box.open, box.lastPage], [true, true]);
    box.next();
    assert.deepEqual([box.open, shown(box)], [false, []]);
  });

  it("reveals letters in time, and a press finishes the page before it turns it", () => {
    const box = new TextBox({ ...ROOM, lettersPerSecond: 30 });
    box.say("The owl has lost her key");
    for (let ms = 0; ms < 300; ms++) box.advance(1);
    assert.deepEqual([box.typing, shown(box)], [true, ["The owl", "ha"]]);
    box.next();
    assert.deepEqual([box.typing, shown(box)], [false, ["The owl", "has lost"]]);
    box.next();
    assert.deepEqual(shown(box), [""]);
    box.advance(1000);
    assert.deepEqual([box.typing, shown(box)], [false, ["her key"]]);
  });

  it("refuses a box in which nothing could be read", () => {
    assert.throws(() => new TextBox({ ...ROOM, zoom: 3 }), /125×36 has no room for a letter of 36×48/);
    assert.throws(() => new TextBox({ x: 0, y: 0 }), /no room/);
    assert.throws(() => new TextBox({ ...ROOM, lettersPerSecond: 0 }), /above 0/);
  });
});
