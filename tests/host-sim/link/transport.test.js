import assert from "node:assert/strict";
import { Link } from "#host-sim/link/link.js";
import { nodeLine } from "#host-sim/targets/node.js";
import { FrameKind } from "#src/link/frames.js";
import { harmful } from "../../support/remote-board.js";

/** The node target at the end of two wires. `sent` has each frame that the host wrote. */
function lossyLine(toBoard, toHost, more) {
  const line = nodeLine();
  const sent = [];
  return {
    ...line,
    label: "the board",
    lossy: true,
    sent,
    listen: (onBytes) => line.listen((bytes) => onBytes(toHost(bytes))),
    write(bytes) {
      sent.push(bytes);
      line.write(toBoard(bytes));
    },
    ...more,
  };
}

describe("the link over a faulty line", () => {
  it("applies each request once, and waits out few of the losses, when 0.05% of bytes are dropped", async () => {
    const drop = () => [];
    const line = lossyLine(harmful(2000, drop), harmful(2000, drop, 2));
    const link = await new Link(line).open();
    await link.request({ kind: "begin" });
    await link.request({ kind: "tap", button: "restart" });
    for (let ms = 0; ms < 1980; ms++) await link.request({ kind: "wait", ms: 1 });
    assert.deepEqual(await link.request({ kind: "state", path: "ball.x" }), { value: 496 });
    // A retry follows its damage at once. Only a lost last delimiter has to be waited out.
    const waitedOut = line.sent.filter((frame, at) => frame === line.sent[at - 1]).length - link.retries;
    assert.ok(
      link.retries > 30 && waitedOut < link.retries / 8,
      `${link.retries} retries, ${waitedOut} waits`,
    );
  });

  it("blames the cable, and not the firmware, when 5% of bytes are damaged", async () => {
    const flip = (byte) => byte ^ 0x10;
    const link = new Link(lossyLine(harmful(20, flip), harmful(10, flip, 2), { silenceMs: 500 }));
    await assert.rejects(
      link.open(),
      /the board answers, but its line damages the bytes: .* retries .* cable/,
    );
  });

  it("takes a boot ROM's noise for no damage", async () => {
    const noise = Buffer.from("\xc0rst:0x1\xc0".repeat(9), "latin1");
    const link = new Link(
      lossyLine(
        (bytes) => bytes,
        () => noise,
        { silenceMs: 100 },
      ),
    );
    await assert.rejects(link.open(), /went silent/);
  });

  it("never sends more than a board's UART holds, whatever bytes a request carries", async () => {
    const line = lossyLine(
      (bytes) => bytes,
      (bytes) => bytes,
    );
    const link = await new Link(line).open();
    await link.call({ kind: "begin" }, { bytes: Buffer.alloc(1024, 0xc0) });
    assert.ok(line.sent.filter((frame) => frame[1] === FrameKind.Part).length > 16);
    assert.ok(line.sent.every((frame) => frame.length <= 128));
  });
});
