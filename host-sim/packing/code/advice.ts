// What a game is told to use in place of each thing that some target lacks.

function table(rows: readonly (readonly [names: string, advice: string])[]): ReadonlyMap<string, string> {
  return new Map(rows.flatMap(([names, advice]) => names.split(" ").map((name) => [name, advice] as const)));
}

export const INSTEAD_OF_WAITING = "Keep a countdown in a variable, and lower it in advance(ms)";
export const INSTEAD_OF_BIGINT = "Plain numbers are exact up to 2 ** 53";

/** Names that a beginner may expect. Any other that is not in `GAME_GLOBALS` is refused too. */
export const MISSING_GLOBALS = table([
  ["Date performance Temporal", "Add up the ms that advance(ms) is given"],
  [
    "setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask Promise",
    INSTEAD_OF_WAITING,
  ],
  [
    "requestAnimationFrame cancelAnimationFrame",
    "The console calls advance(ms) and draw(scene) for each frame",
  ],
  ["fetch XMLHttpRequest WebSocket", 'Put the data in the folder, and write: import data from "./data.json"'],
  ["localStorage sessionStorage indexedDB", "Use services.saves or services.best"],
  [
    "document window navigator self Image addEventListener",
    "Draw in draw(scene), and take input in press(button)",
  ],
  ["alert confirm prompt", "Use services.notify(text), or console.log"],
  ["Audio AudioContext", "Use services.sound.play(effect(…))"],
  ["process Buffer __dirname __filename global", "It is Node's. Import data as JSON, and use services.saves"],
  ["require module exports", "Use import and export"],
  ["globalThis", "Use a top-level variable"],
  ["eval Function", "Write the function out"],
  ["crypto", "Use Math.random() or services.random"],
  ["BigInt BigInt64Array BigUint64Array", INSTEAD_OF_BIGINT],
  ["Proxy Reflect", "Use a plain object, with getters and setters"],
  ["WeakRef FinalizationRegistry", "Use a plain reference, or a WeakMap"],
  ["Intl", "Write each language's text out, and use services.words"],
  ["structuredClone", "Use { ...value }, or JSON.parse(JSON.stringify(value))"],
  ["TextEncoder TextDecoder atob btoa", "Use charCodeAt and String.fromCharCode"],
  ["Iterator", "Use a for … of loop"],
]);

/** Methods that came after ES2022, and those whose result follows the machine's language. */
export const MISSING_METHODS = table([
  ["toSorted", "Use [...list].sort(…)"],
  ["toReversed", "Use [...list].reverse()"],
  ["toSpliced with", "Copy the list with [...list], and change the copy"],
  ["findLast findLastIndex", "Use a loop that counts down"],
  ["groupBy getOrInsert getOrInsertComputed", "Fill a Map in a loop"],
  ["union intersection difference symmetricDifference", "Use new Set([...set].filter(…))"],
  ["isSubsetOf isSupersetOf isDisjointFrom", "Use [...set].every(…)"],
  ["toArray take drop", "Use [...values], and slice that"],
  ["fromAsync", "Use Array.from"],
  ["transfer transferToFixedLength", "Use slice"],
  ["toBase64 fromBase64 toHex fromHex", "Keep bytes in content.bin"],
  ["normalize isWellFormed toWellFormed", "Text in a game's files is already normalised"],
  ["localeCompare", "Compare with < and >"],
  ["toLocaleString", "Use String(value) or toFixed"],
  ["toLocaleUpperCase toLocaleLowerCase", "Use toUpperCase and toLowerCase"],
]);

export const MATH_MEMBERS = new Set(
  `E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32 cos cosh exp
  expm1 floor fround hypot imul log log10 log1p log2 max min pow random round sign sin sinh sqrt tan tanh trunc`.split(
    /\s+/,
  ),
);

/** Each is `console.log`. */
export const CONSOLE_MEMBERS = new Set(["log", "info", "warn", "error", "debug"]);
