import { BAUD_RATE } from "../../../src/link/messages.js";
import { UserError } from "../../user-error.js";
import type { Port } from "./port.js";
import { TELNET_OFFER, TelnetOption, TelnetReader, telnetData, telnetParameters } from "./telnet.js";

const NEGOTIATION_MS = 3000;

/** The numbers are RFC 2217's. */
const enum Setting {
  BaudRate = 1,
  DataBits = 2,
  Parity = 3,
  StopBits = 4,
  Control = 5,
}

const enum Value {
  NoParity = 1,
  NoFlowControl = 1,
  DtrOn = 8,
  DtrOff = 9,
  RtsOn = 11,
  RtsOff = 12,
}

/**
 * Makes a connection a port whose speed and lines can be set. A server applies settings and data in order, and
 * servers differ in their receipts, so none is awaited.
 */
export async function negotiate(socket: Port): Promise<Port> {
  const { path } = socket;
  const listeners: ((bytes: Uint8Array) => void)[] = [];
  const refusal = `The server at ${path} does not speak RFC 2217. Turn that on there, or write socket:// in its place.`;
  let timer: NodeJS.Timeout | undefined;
  const fault = await new Promise<string | undefined>((resolve) => {
    const reader = new TelnetReader(socket.write, (option, accepted) => {
      if (option === TelnetOption.ComPort) resolve(accepted ? undefined : refusal);
    });
    socket.onData((bytes) => {
      const data = reader.read(bytes);
      for (const listener of listeners) if (data.length > 0) listener(data);
    });
    socket.onLost((how) => resolve(`the board on ${path} ${how}`));
    // After a stall of this process, the answer may be waiting to be read.
    timer = setTimeout(() => setImmediate(resolve, refusal), NEGOTIATION_MS);
    socket.write(TELNET_OFFER);
  });
  clearTimeout(timer);
  if (fault) {
    await socket.close();
    throw new UserError(fault);
  }

  const setting = (...bytes: number[]) => telnetParameters(TelnetOption.ComPort, bytes);
  const speed = (rate: number) =>
    setting(Setting.BaudRate, ...[24, 16, 8, 0].map((bit) => (rate >> bit) & 0xff));
  const send = (...settings: Uint8Array[]) => void socket.write(Buffer.concat(settings));
  send(
    speed(BAUD_RATE),
    setting(Setting.DataBits, 8),
    setting(Setting.Parity, Value.NoParity),
    setting(Setting.StopBits, 1),
    setting(Setting.Control, Value.NoFlowControl),
  );
  return {
    ...socket,
    onData: (listener) => listeners.push(listener),
    write: (bytes) => socket.write(telnetData(bytes)),
    setSignals: async ({ dtr, rts }) =>
      send(
        setting(Setting.Control, dtr ? Value.DtrOn : Value.DtrOff),
        setting(Setting.Control, rts ? Value.RtsOn : Value.RtsOff),
      ),
    setBaudRate: async (rate) => send(speed(rate)),
    suspicion: () => undefined,
  };
}
