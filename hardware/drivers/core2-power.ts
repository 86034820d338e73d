import Timer from "timer";

const ADDRESS = 0x34;
const CHIP_ID = 0x03;
const AXP192 = 0x03;
const AXP2101 = 0x4a;

/** The AXP2101's. */
const enum Register {
  Common = 0x10,
  BatterySwitch = 0x12,
  PowerKey = 0x27,
  BatteryDetection = 0x68,
  ChargeLed = 0x69,
  ConvertersOn = 0x80,
  Converter1Volts = 0x82,
  Converter3Volts = 0x84,
  RegulatorsOn = 0x90,
  AmplifierVolts = 0x94,
  BacklightVolts = 0x96,
  MotorVolts = 0x99,
}

/** The bits of `RegulatorsOn`, by what the Core2 v1.1 has on each. */
const enum Supply {
  /** ALDO2: the panel and its touch controller are in reset while it is off. */
  NotReset = 0x02,
  Amplifier = 0x04,
  Panel = 0x08,
  Backlight = 0x10,
  Motor = 0x80,
}

const CONVERTERS_1_AND_3 = 0x05;
const RESET_MS = 20;

/** A regulator counts in steps of 100 mV from 500. */
function regulatorCode(millivolts: number): number {
  return (millivolts - 500) / 100;
}

/**
 * Switches on a Core2's panel, touch and amplifier. It takes the place of the SDK's set-up, which runs before anything
 * could report its failure, and whose driver for the v1.1's power chip throws, and miscounts voltages.
 */
export function powerUpCore2(): void {
  const chip = new device.io.SMBus({ ...device.I2C.internal, address: ADDRESS, hz: 400_000 });
  const id = chip.readUint8(CHIP_ID);
  if (id === AXP2101) setUpAxp2101(chip);
  chip.close();
  if (id === AXP192) new device.peripheral.Power().speaker.enable = true;
  else if (id !== AXP2101) throw new Error(`The power chip says that it is number ${id}, which no Core2 has`);
}

/** The values are those of M5GFX and M5Unified. Like them, it leaves the panel's voltage as the factory set it. */
function setUpAxp2101(chip: SMBus): void {
  const switchBits = (register: Register, on: number, off = 0) =>
    chip.writeUint8(register, (chip.readUint8(register) & ~off) | on);
  switchBits(Register.RegulatorsOn, Supply.Panel, Supply.NotReset | Supply.Amplifier | Supply.Motor);
  switchBits(Register.ConvertersOn, CONVERTERS_1_AND_3);
  for (const [register, value] of [
    // Both are 3.3 V.
    [Register.Converter1Volts, 0x12],
    [Register.Converter3Volts, 0x6a],
    // Held for 1 s it switches on, and for 4 s off.
    [Register.PowerKey, 0x00],
    [Register.Common, 0x30],
    [Register.BatterySwitch, 0x00],
    [Register.BatteryDetection, 0x01],
    [Register.ChargeLed, 0x13],
    [Register.MotorVolts, regulatorCode(500)],
    [Register.BacklightVolts, regulatorCode(2900)],
    [Register.AmplifierVolts, regulatorCode(3300)],
  ]) {
    chip.writeUint8(register, value);
  }
  Timer.delay(RESET_MS);
  switchBits(Register.RegulatorsOn, Supply.NotReset | Supply.Backlight | Supply.Amplifier);
}
