import assert from "node:assert/strict";
import { Debouncer } from "#hardware/firmware/debouncer.js";
import { EmulatedPin } from "#host-sim/targets/virtual/guest/emulated-pin.js";
import { BUTTONS } from "#src/console/buttons.js";

/**
 * The edges that come of a contact that is closed in the milliseconds marked `#`. In those marked in `busy`, the
 * firmware is drawing, and hears the news afterwards.
 */
function edgesOf(contact, busy = "") {
  let now = 0;
  let news = false;
  const edges = [];
  const pin = new EmulatedPin(BUTTONS.reset, () => now, 0);
  pin.watch(() => {
    news = true;
  });
  const debouncer = new Debouncer(pin, (_, down) => edges.push(`${down ? "down" : "up"} at ${now}`));
  for (; now < contact.length + 40; now++) {
    pin.move(contact[now] === "#");
    pin.update();
    if (busy[now] === "#") continue;
    debouncer.poll(now);
    if (news) debouncer.changed(now);
    news = false;
  }
  return edges;
}

describe("the debouncer", () => {
  const closed = (ms) => "#".repeat(ms);

  it("counts a press and a release 2 ms after each", () => {
    assert.deepEqual(edgesOf(`..${closed(30)}`), ["down at 4", "up at 34"]);
  });

  it("counts each once through chatter", () => {
    assert.deepEqual(edgesOf(`#.#.${closed(30)}.#.#`), ["down at 6", "up at 40"]);
  });

  it("ignores a spike, whether it is seen or only heard of, and a train of them", () => {
    assert.deepEqual(edgesOf("..#"), []);
    assert.deepEqual(edgesOf("..#", closed(31)), []);
    assert.deepEqual(edgesOf("#...".repeat(20), closed(31)), []);
  });

  it("ignores a spike that opens a held contact", () => {
    assert.deepEqual(edgesOf(`${closed(40)}.${closed(40)}`), ["down at 2", "up at 83"]);
  });

  it("counts a tap that came and went while a frame was drawn", () => {
    assert.deepEqual(edgesOf(`..${closed(10)}`, closed(31)), ["down at 31", "up at 41"]);
  });
});
