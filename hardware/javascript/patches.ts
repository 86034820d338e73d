// Where XS departs from ECMAScript, and script can patch it. The SDK's linker can run all of this.
import { patchBuiltIns } from "../../src/javascript/patches.js";
import "./strings.js";

patchBuiltIns(globalThis);

const { toExponential, toFixed, valueOf: numberOf } = Number.prototype;

Object.assign(Number.prototype, {
  /** XS rounds a half down, and leaves a point after a lone 0. */
  toFixed(this: number, digits?: number): string {
    const value = numberOf.call(this);
    const count = Math.trunc(+(digits as number)) || 0;
    if (count !== 0 || !(value >= -0.5 && value <= 0.5)) return toFixed.call(value, count);
    return (value < 0 ? "-" : "") + (Math.abs(value) === 0.5 ? 1 : 0);
  },

  /** XS pads with the wrong number of zeros. */
  toPrecision(this: number, digits?: number): string {
    const value = numberOf.call(this);
    const count = Math.trunc(+(digits as number)) || 0;
    if (digits === undefined || !Number.isFinite(value)) return `${value}`;
    if (count < 1 || count > 100) throw new RangeError("toPrecision takes 1 to 100 digits");
    const text = toExponential.call(value, count - 1);
    const exponent = Number(text.slice(text.indexOf("e") + 1));
    return exponent < -6 || exponent >= count ? text : withPoint(text, exponent);
  },
});

/** Writes "-1.25e+1" as "-12.5". */
function withPoint(text: string, exponent: number): string {
  const sign = text[0] === "-" ? "-" : "";
  const digits = text.slice(sign.length, text.indexOf("e")).replace(".", "");
  if (exponent < 0) return `${sign}0.${"0".repeat(-exponent - 1)}${digits}`;
  const fraction = digits.slice(exponent + 1);
  return sign + digits.slice(0, exponent + 1) + (fraction && ".") + fraction;
}
