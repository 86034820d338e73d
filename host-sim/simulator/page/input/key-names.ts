import { words } from "../text/words.js";

/** Greek and Hebrew layouts put these marks on keys that have a Latin letter printed on them too. */
const MARKS_ON_LETTERS = /^(KeyQ[;:/]|KeyW')$/;

const SIGNS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Backspace: "⌫" };

/** What the page shows for a `keyName`. */
export function keyText(name: string): string {
  return new Map(Object.entries({ ...SIGNS, Space: words.space, Enter: words.enter })).get(name) ?? name;
}

/** A key by what is printed on it, wherever the layout puts it. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (key === " ") return "Space";
  const typed = key.length === 1 ? key.toUpperCase() : key;
  if (!/^Key[A-Z]$/.test(code)) return typed;
  // A Latin layout may have any letter or mark here. Every other script, and an input method, goes by the place.
  const latin = /^([ -~]|\p{Script=Latin})$/u.test(key) && !MARKS_ON_LETTERS.test(code + key);
  return latin ? typed : code.slice(-1);
}
