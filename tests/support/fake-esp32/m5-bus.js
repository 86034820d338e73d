import assert from "node:assert/strict";

/** The chips on the inner I2C bus of a Core2 or a CoreS3, and the `device` through which the SDK gives them. */
export class FakeM5Bus {
  /** The power chip's registers, and each `[register, value]` that was written there. */
  power = new Uint8Array(256);
  writes = [];
  /** What the SDK's driver for the AXP192 made, if it was asked. */
  sdkPower;

  /** `touchStartsMs` is how long the touch controller does not answer for. */
  constructor(chip, { powerChipId = 0x03, registers = {}, touchStartsMs = 0 } = {}) {
    const bus = this;
    Object.assign(this.power, registers, { 3: powerChipId });
    const open = new Set();
    const registersAt = (address) => {
      if (address === 0x34) return this.power;
      assert.equal(address, 0x38);
      if (chip.ticks < touchStartsMs) throw new Error("read failed");
      return touchRegisters(chip.touch);
    };
    class SMBus {
      constructor({ bus: name, address }) {
        assert.ok(name === "internal" && !open.has(address), "duplicate address");
        open.add(address);
        this.readUint8 = (register) => registersAt(address)[register];
        this.readBuffer = (register, into) =>
          into.set(registersAt(address).subarray(register, register + into.length));
        this.writeUint8 = (register, value) => {
          registersAt(address)[register] = value;
          bus.writes.push([register, value]);
        };
        this.close = () => open.delete(address);
      }
    }
    class Power {
      speaker = { enable: false };

      constructor() {
        new SMBus({ bus: "internal", address: 0x34 });
        assert.equal(powerChipId, 0x03, "the SDK's driver for any other chip throws");
        bus.sdkPower = this;
      }
    }
    if (chip.board.sdkTarget?.startsWith("m5stack"))
      this.device = { I2C: { internal: { bus: "internal" } }, io: { SMBus }, peripheral: { Power } };
  }
}

/** An FT6336U's, with the CoreS3 SE's maker. The high bits of each x say that the finger is still down. */
function touchRegisters({ fingers, ring }) {
  const points = fingers.map(({ id, x, y }) => ({ id, x: x >> 1, y: y >> 1 }));
  if (ring) points.push({ id: points.length, x: { a: 50, b: 160, c: 270 }[ring], y: 262 });
  const registers = new Uint8Array(256);
  const bytes = points.flatMap(({ id, x, y }) => [0x80 | (x >> 8), x, (id << 4) | (y >> 8), y, 0, 0]);
  registers.set([points.length, ...bytes], 0x02);
  registers[0xa8] = 0x20;
  return registers;
}
