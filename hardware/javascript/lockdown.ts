// Puts our C among XS's built-ins. The SDK's linker cannot call it, so this is the last module that it runs: see
// host-sim/build/steps/manifests.ts. The linker then freezes the built-ins.
import "./patches.js";

Object.assign(Math, {
  sin: native("quadcade_sin"),
  cos: native("quadcade_cos"),
  tan: native("quadcade_tan"),
  asin: native("quadcade_asin"),
  acos: native("quadcade_acos"),
  atan: native("quadcade_atan"),
  exp: native("quadcade_exp"),
  expm1: native("quadcade_expm1"),
  log: native("quadcade_log"),
  log1p: native("quadcade_log1p"),
  log2: native("quadcade_log2"),
  log10: native("quadcade_log10"),
  cbrt: native("quadcade_cbrt"),
  sinh: native("quadcade_sinh"),
  cosh: native("quadcade_cosh"),
  tanh: native("quadcade_tanh"),
  asinh: native("quadcade_asinh"),
  acosh: native("quadcade_acosh"),
  atanh: native("quadcade_atanh"),
  fround: native("quadcade_fround"),
  atan2: native("quadcade_atan2"),
  pow: native("quadcade_pow"),
  hypot: native("quadcade_hypot"),
});

// See surrogates.c.
Object.assign(String, {
  fromCharCode: native("quadcade_fromCharCode"),
  fromCodePoint: native("quadcade_fromCodePoint"),
});

// See iterators.c.
const { getPrototypeOf } = Object;
getPrototypeOf([].values()).next = native("quadcade_nextOfArray");
getPrototypeOf(new Map().values()).next = native("quadcade_nextOfMap");
getPrototypeOf(new Set().values()).next = native("quadcade_nextOfSet");
getPrototypeOf(""[Symbol.iterator]()).next = native("quadcade_nextOfString");
getPrototypeOf("".matchAll(/^/g)).next = native("quadcade_nextOfMatches");
getPrototypeOf(function* () {}).prototype.next = native("quadcade_nextOfGenerator");

// See functions.c.
Object.defineProperties(Function.prototype, {
  name: { get: native("quadcade_nameOfFunction"), configurable: true },
  length: { get: native("quadcade_lengthOfFunction"), configurable: true },
});
