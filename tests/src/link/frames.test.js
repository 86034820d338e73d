import assert from "node:assert/strict";
import fc from "fast-check";
import { encodeFrame, FrameDecoder, FrameKind, PayloadBytes } from "#src/link/frames.js";

/** Bytes in which SLIP's special ones are common. */
const bytes = (maxLength) =>
  fc
    .array(fc.oneof(fc.nat(255), fc.constantFrom(0xc0, 0xdb, 0xdc, 0xdd)), { maxLength, size: "max" })
    .map((values) => Uint8Array.from(values));
const frame = fc.tuple(fc.nat(255), fc.nat(255), bytes(PayloadBytes.ToTarget));

function decode(...chunks) {
  const frames = [];
  const decoder = new FrameDecoder(PayloadBytes.ToTarget, (kind, sequence, payload) =>
    frames.push([kind, sequence, payload.slice()]),
  );
  for (const chunk of chunks) decoder.push(chunk);
  return frames;
}

describe("link frames", () => {
  it("are laid out as docs/formats.md shows", () => {
    assert.equal(Buffer.from(encodeFrame(FrameKind.Hello, 1, [])).toString("hex"), "c0480164e77e0ec0");
  });

  it("fit the UART's 128 bytes when they carry a request, whatever must be escaped", () => {
    const text = new Uint8Array(PayloadBytes.ToTarget).fill(0x7e);
    for (let sequence = 0; sequence < 256; sequence++) {
      assert.ok(encodeFrame(FrameKind.Part, sequence, text).length <= 128);
    }
  });

  it("arrive whole after any noise, however the stream is split", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(bytes(300), frame)), fc.integer({ min: 1, max: 200 }), (parts, size) => {
        const stream = Buffer.concat(parts.flatMap(([noise, sent]) => [noise, encodeFrame(...sent)]));
        const chunks = Array.from({ length: Math.ceil(stream.length / size) }, (_, at) =>
          stream.subarray(at * size, (at + 1) * size),
        );
        assert.deepEqual(
          decode(...chunks),
          parts.map(([, sent]) => sent),
        );
      }),
    );
  });

  it("are never delivered changed, whichever bit is flipped", () => {
    fc.assert(
      fc.property(frame, (sent) => {
        const wire = encodeFrame(...sent);
        for (let bit = 0; bit < wire.length * 8; bit++) {
          const damaged = wire.slice();
          damaged[bit >> 3] ^= 1 << (bit & 7);
          for (const received of decode(damaged)) assert.deepEqual(received, sent);
        }
      }),
      { numRuns: 20 },
    );
  });

  it("are dropped when too long, even if their start is a sound frame", () => {
    const longest = encodeFrame(FrameKind.Part, 1, new Uint8Array(PayloadBytes.ToTarget));
    const overlong = Uint8Array.from([...longest.subarray(0, -1), 0, 0xc0]);
    assert.equal(decode(overlong).length, 0);
    assert.equal(decode(overlong, longest).length, 1);
  });
});
