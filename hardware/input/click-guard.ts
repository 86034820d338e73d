/** The usual limit of a double click. */
export const DOUBLE_CLICK_MS = 500;
/** Pixels. A finger's second tap is less exact than a mouse's. */
const REACH = 32;

/** Tells a click that is meant for what is on show from the rest of a double click that changed it. */
export class ClickGuard {
  #atMs = 0;
  #x = 0;
  #y = 0;
  /** What was on show at the last click that counted. */
  #view: string | undefined;

  /** Call it before the click has any effect. `view` names what is on show, and `nowMs` may wrap at 32 bits. */
  admits(x: number, y: number, nowMs: number, view: string): boolean {
    const soon = (nowMs - this.#atMs) >>> 0 < DOUBLE_CLICK_MS;
    const repeated = soon && Math.hypot(x - this.#x, y - this.#y) < REACH;
    // A dropped click counts for the time too, so a third one is no more meant than the second.
    this.#atMs = nowMs;
    if (repeated && view !== (this.#view ?? view)) return false;
    this.#x = x;
    this.#y = y;
    this.#view = view;
    return true;
  }
}
