import { ifStorageWorks, store } from "./browser/storage.js";
import type { Drop } from "./games/kept-cartridges.js";
import type { LogPosition } from "./history/log.js";
import type { ServerStatus } from "./protocol/setup.js";
import type { ToolSettings } from "./tools/panel.js";

/** What one build of the page leaves for the next, so that it carries on at the same moment. */
export interface ReloadState extends LogPosition {
  readonly erased: LogPosition[];
  readonly drops: readonly Drop[];
  readonly paused: boolean;
  readonly tools: ToolSettings;
}

const KEY = "quadcade:handover";

/** It is taken once, so reloading by hand switches the console off and on. */
export function takeReloadState(): ReloadState | undefined {
  return ifStorageWorks(() => {
    const json = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return JSON.parse(json ?? "null") ?? undefined;
  });
}

/** Returns false if the browser cannot keep it. */
export function keepReloadState(state: ReloadState): boolean {
  return store("sessionStorage", KEY, JSON.stringify(state));
}

/** Hears from the server whenever the build or the saves change, and when it comes back after a stop. */
export function followServer(onStatus: (status: ServerStatus) => void): void {
  const RECONNECT_MS = 1000;
  let source: EventSource | undefined;
  // A browser keeps only six connections to a server, and saving needs one, so a hidden tab gives its own back.
  const connect = () => {
    source?.close();
    source = document.hidden ? undefined : new EventSource("/status");
    source?.addEventListener("message", ({ data }) => onStatus(JSON.parse(data)));
    // Left to itself, a browser gives up for good after some kinds of failure.
    source?.addEventListener("error", () => {
      source?.close();
      setTimeout(connect, RECONNECT_MS);
    });
  };
  document.addEventListener("visibilitychange", connect);
  connect();
}
