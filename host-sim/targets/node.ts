import { SILENCE } from "../../hardware/firmware/peripherals.js";
import { openCartridge } from "../../src/cartridge/cartridge.js";
import { withCartridges } from "../../src/cartridge/with-cartridges.js";
import { GAMES } from "../../src/games/list.js";
import { LinkServer } from "../../src/link/link-server.js";
import { scriptUrl, stackOf } from "../engines/desktop/realm-engine.js";
import { nodeEngine } from "../engines/node-engine.js";
import { DESKTOP_SILENCE_MS, type Line } from "../link/line.js";
import { splitStack } from "./stack.js";

/** So that a game's own calls still fit the refusal's one frame. */
const SHORT_MESSAGE = /^[\s\S]{0,200}(?=\s|$)/;

/** The core in this thread. It answers before `write` returns, so nothing can stop a game that hangs. */
export function nodeLine(cartridgeBytes: readonly Uint8Array[] = []): Line {
  const cartridges = cartridgeBytes.map((bytes) => openCartridge(bytes));
  const games = withCartridges(GAMES, cartridges, nodeEngine());

  /** Where a game is at fault, the console's own calls would only crowd its out. */
  function describe(error: unknown): string {
    const stack = stackOf(error);
    const { message, calls } = splitStack(stack);
    const own = calls.filter((call) => cartridges.some((cartridge) => call.includes(scriptUrl(cartridge))));
    return own.length > 0 ? [SHORT_MESSAGE.exec(message)?.[0] || "Error", ...own].join("\n") : stack;
  }

  let deliver: (bytes: Uint8Array) => void;
  const host = { name: "node", games, speaker: SILENCE, describe };
  const server = new LinkServer(host, (bytes) => deliver(bytes));
  return {
    label: "the node target",
    silenceMs: DESKTOP_SILENCE_MS,
    lossy: false,
    listen(onBytes) {
      deliver = onBytes;
    },
    write: (bytes) => server.receive(bytes),
    close: async () => server.close(),
  };
}
