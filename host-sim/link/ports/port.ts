import { UserError } from "../../user-error.js";
import { negotiate } from "./rfc2217-port.js";
import { connectPort } from "./socket-port.js";

export interface Signals {
  readonly dtr: boolean;
  readonly rts: boolean;
}

/** A serial port, on this computer or on another. */
export interface Port {
  readonly path: string;
  /** Each listener gets all that comes from then on. */
  onData(listener: (bytes: Uint8Array) => void): void;
  /** Called when the port goes away by itself, with words that follow the board's name: "was unplugged: …". */
  onLost(listener: (how: string) => void): void;
  write(bytes: Uint8Array): void;
  /** Does nothing on a port without these lines, such as a pseudo-terminal or `socket://`. Any other failure rejects. */
  setSignals(signals: Signals): Promise<void>;
  /** Does nothing on `socket://`, whose server sets the speed. */
  setBaudRate(baudRate: number): Promise<void>;
  /** What about the port itself might keep a board from being heard, as a whole sentence. */
  suspicion(): string | undefined;
  close(): Promise<void>;
}

export function isRemotePort(path: string): boolean {
  return /^[a-z][a-z\d]+:\/\//i.test(path);
}

/** Opens a device's path, `socket://HOST:PORT` or `rfc2217://HOST:PORT`, or throws a UserError with the fix. */
export async function openPort(path: string): Promise<Port> {
  if (!isRemotePort(path)) return (await import("./local-port.js")).openLocalPort(path);
  const url = URL.canParse(path) ? new URL(path) : undefined;
  if (!url?.port || (url.protocol !== "socket:" && url.protocol !== "rfc2217:"))
    throw new UserError(`${path} is not a remote port. Write socket://HOST:PORT or rfc2217://HOST:PORT.`);
  const port = await connectPort(path, url);
  return url.protocol === "socket:" ? port : negotiate(port);
}
