import { once } from "node:events";
import { connect } from "node:net";
import { systemReason } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { quoted } from "../../wording.js";
import type { Port } from "./port.js";

const CONNECT_MS = 5000;
/** Enough for a server's reason for hanging up, such as ser2net's "Port already in use". */
const GREETING_BYTES = 200;
const TELNET_OPTION = /\xff[\xfb-\xfe]./gs;

/** A TCP connection that carries a port's bytes as they are. */
export async function connectPort(path: string, { hostname, port }: URL): Promise<Port> {
  const socket = connect({ host: hostname.replace(/^\[|]$/g, ""), port: Number(port), noDelay: true });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(CONNECT_MS) });
  } catch (error) {
    socket.destroy();
    const cause = error instanceof AggregateError ? error.errors[0] : error;
    const reason = cause.name === "AbortError" ? `no answer for ${CONNECT_MS / 1000} s` : systemReason(cause);
    throw new UserError(
      `Cannot reach ${path}: ${reason}. Check the address, and that the port's server, such as ser2net, is running.`,
    );
  }

  let greeting = "";
  let closing = false;
  socket.on("error", () => {});
  socket.on("data", (bytes) => {
    if (greeting.length < GREETING_BYTES) greeting += bytes.toString("latin1");
  });
  const lastWords = () => {
    const text = greeting.replace(TELNET_OPTION, "");
    const words = greeting.length < GREETING_BYTES && /([ -~]{8,})[\r\n]+$/.exec(text)?.[1];
    return words
      ? `, saying ${quoted(words, GREETING_BYTES)}`
      : ". It does so when the board is unplugged or in use.";
  };
  return {
    path,
    onData: (listener) => socket.on("data", listener),
    onLost: (listener) =>
      socket.on("close", () => closing || listener(`is out of reach: its server hung up${lastWords()}`)),
    write: (bytes) => socket.write(bytes),
    async setSignals() {},
    async setBaudRate() {},
    suspicion: () =>
      greeting.search(TELNET_OPTION) === 0
        ? "The server speaks Telnet: write rfc2217:// in place of socket://."
        : undefined,
    async close() {
      closing = true;
      if (socket.closed) return;
      socket.destroySoon();
      await once(socket, "close").catch(() => {});
    },
  };
}
