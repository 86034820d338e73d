import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { Link } from "#host-sim/link/link.js";
import { nodeLine } from "#host-sim/targets/node.js";
import { processLine } from "#host-sim/targets/process.js";
import { encodeFrame, FrameKind } from "#src/link/frames.js";

describe("the host's end of the link", () => {
  it("names a firmware of another protocol version, and the fix", async () => {
    const welcome = encodeFrame(FrameKind.Welcome, 1, Buffer.from('{"protocol":3,"name":"my board"}'));
    const line = {
      label: "the board",
      silenceMs: 1000,
      listen: (onBytes) => setImmediate(onBytes, welcome),
      write() {},
    };
    await assert.rejects(
      new Link(line).open(),
      /newer Quadcade.* version 3 .* not 2\. .*quadcade flash --board ['"]my board['"]$/,
    );
  });

  it("gives the reason of a target process that dies", async () => {
    const child = spawn(process.execPath, ["-e", "console.error('The heap is full.'); process.exit(3)"]);
    await assert.rejects(new Link(processLine("xs", child)).open(), {
      message: "the xs target stopped (status 3): The heap is full.",
    });
  });

  it("passes a target's exception on, and can go on asking", async () => {
    const link = await new Link(nodeLine()).open();
    await link.request({ kind: "begin" });
    await assert.rejects(
      link.request({ kind: "game", name: "pong" }),
      /threw an exception: RangeError: .*pong/,
    );
    assert.deepEqual(await link.request({ kind: "state", path: "game" }), { value: "squash" });
  });
});
