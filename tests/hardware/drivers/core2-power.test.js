import assert from "node:assert/strict";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { powerOn } from "../../support/fake-board.js";

const AXP2101 = 0x4a;
const core2 = (m5) => powerOn(loadBoard("m5stack-core2"), { m5 });

describe("a Core2's power chip", () => {
  it("is left to the SDK's driver on the first Core2, with the amplifier on", () => {
    const { m5 } = core2();
    assert.deepEqual([m5.sdkPower.speaker.enable, m5.writes], [true, []]);
  });

  it("gets M5Stack's voltages on a v1.1, and no other", () => {
    const { m5, picture } = core2({ powerChipId: AXP2101 });
    const isVoltage = (register) => (register >= 0x82 && register <= 0x86) || register >= 0x92;
    assert.deepEqual(Object.fromEntries(m5.writes.filter(([register]) => isVoltage(register))), {
      130: 0x12,
      132: 0x6a,
      148: 28,
      150: 24,
      153: 0,
    });
    assert.equal(picture.checksum(), core2().picture.checksum());
  });

  it("resets the panel of a v1.1, stops its motor, and switches no converter off", () => {
    const { m5 } = core2({ powerChipId: AXP2101, registers: { 128: 0x11, 144: 0x87 } });
    const valuesOf = (wanted) => m5.writes.flatMap(([register, value]) => (register === wanted ? value : []));
    assert.deepEqual(valuesOf(0x90), [0x09, 0x1f]);
    assert.deepEqual(valuesOf(0x80), [0x15]);
  });

  it("is not written to if it is neither, and the board stays up", () => {
    const { m5, picture } = core2({ powerChipId: 0x47 });
    assert.deepEqual([m5.writes, picture], [[], undefined]);
  });
});
