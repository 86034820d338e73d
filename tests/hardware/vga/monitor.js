// A monitor in software. It sees only the eight wires and the clock, and shares no constant with the driver.
import assert from "node:assert/strict";

const HSYNC = 0x40;
const VSYNC = 0x80;
const COLOUR = 0x3f;

/** Industry-standard 640×480 at 60 Hz, in pixels and lines. Both pulses are low. */
export const STANDARD = {
  pixelHz: 25_175_000,
  horizontal: { visible: 640, front: 16, sync: 96, back: 48 },
  vertical: { visible: 480, front: 10, sync: 2, back: 33 },
};

/** The level of the wires at each tick of the standard pixel clock. */
function sample(wire, byteHz) {
  const ticks = STANDARD.pixelHz / byteHz;
  const samples = new Uint8Array(wire.length * ticks);
  for (let tick = 0; tick < samples.length; tick++) samples[tick] = wire[Math.floor(tick / ticks)];
  return samples;
}

/** Where each whole low pulse of one wire starts and ends. */
function pulses(samples, bit) {
  const found = [];
  let start;
  for (let tick = 1; tick < samples.length; tick++) {
    if (!((samples[tick] ^ samples[tick - 1]) & bit)) continue;
    if (!(samples[tick] & bit)) start = tick;
    else if (start !== undefined) found.push({ start, end: tick });
  }
  return found;
}

function constant(values, what) {
  const distinct = [...new Set(values)];
  assert.equal(distinct.length, 1, `${what} should be steady, but is ${distinct.join(", ")}`);
  return distinct[0];
}

function rhythm(found, name) {
  const periods = found.slice(1).map(({ start }, index) => start - found[index].start);
  const widths = found.map(({ start, end }) => end - start);
  return { period: constant(periods, `the ${name} period`), sync: constant(widths, `the ${name} pulse`) };
}

/** Locks on to the syncs, and cuts the signal into rasters that run from one vertical pulse to the next. */
export function lock({ wire, byteHz }) {
  const samples = sample(wire, byteHz);
  const horizontal = pulses(samples, HSYNC);
  const vertical = pulses(samples, VSYNC);
  const line = rhythm(horizontal, "horizontal");
  const frame = rhythm(vertical, "vertical");
  for (const { start } of vertical) {
    assert.equal((start - horizontal[0].start) % line.period, 0, "the two pulses should start together");
  }
  const rasters = vertical.slice(0, -1).map(({ start }) => samples.subarray(start, start + frame.period));
  return { line, frame, rasters };
}

/** The timing of a signal whose picture is lit to its edges, found as a monitor's auto-adjust finds it. */
export function measure({ line, frame, rasters: [raster] }) {
  const first = raster.findIndex((level) => level & COLOUR);
  const last = raster.findLastIndex((level) => level & COLOUR);
  const axis = (total, sync, from, to) => ({
    visible: to - from + 1,
    front: total - to - 1,
    sync,
    back: from - sync,
  });
  const lineOf = (tick) => Math.floor(tick / line.period);
  return {
    horizontal: axis(line.period, line.sync, first % line.period, last % line.period),
    vertical: axis(frame.period / line.period, frame.sync / line.period, lineOf(first), lineOf(last)),
  };
}

/** Each whole frame as 640×480 values of 0xRRGGBB. Light outside the standard's window is a fault. */
export function pictures({ line, rasters }) {
  const { horizontal, vertical } = STANDARD;
  return rasters.map((raster) => {
    const picture = new Uint32Array(horizontal.visible * vertical.visible);
    for (let tick = 0; tick < raster.length; tick++) {
      const level = raster[tick];
      const x = (tick % line.period) - horizontal.sync - horizontal.back;
      const y = Math.floor(tick / line.period) - vertical.sync - vertical.back;
      if (x >= 0 && x < horizontal.visible && y >= 0 && y < vertical.visible) {
        picture[y * horizontal.visible + x] =
          0x55 * (((level & 3) << 16) | ((level & 12) << 6) | ((level >> 4) & 3));
      } else if (level & COLOUR) {
        assert.fail(`there is light in the blanking, at ${x}, ${y}`);
      }
    }
    return picture;
  });
}
