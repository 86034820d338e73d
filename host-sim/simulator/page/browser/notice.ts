import { byId, element } from "./dom.js";

/** A notice stays for long enough to be read by a slow reader. */
const LEAST_MS = 6000;
const MS_A_CHARACTER = 70;

/** A line above the picture, which goes away by itself. The latest comes first. */
export function notify(text: string): void {
  const list = byId("notice");
  const line = element("p", text);
  [...list.children].find(({ textContent }) => textContent === text)?.remove();
  list.prepend(line);
  setTimeout(() => line.remove(), Math.max(LEAST_MS, text.length * MS_A_CHARACTER));
}
