import { byId } from "./dom.js";

const NOTICE_MS = 6000;

let noticeTimer: number | undefined;

/** A line under the console, which goes away by itself. */
export function notify(text: string): void {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => byId("notice").replaceChildren(), NOTICE_MS);
}
