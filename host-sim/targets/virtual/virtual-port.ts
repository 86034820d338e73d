import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import which from "which";
import { endOf } from "../../engines/xs/process-end.js";
import { UserError } from "../../user-error.js";

/** The virtual board's end of its serial port. */
export interface VirtualPort {
  /** What a host opens. */
  readonly path: string;
  /** Resolves to the reason. */
  readonly ended: Promise<string>;
  write(bytes: Uint8Array): void;
  close(): void;
}

type Receiver = (bytes: Uint8Array) => void;

/** A pseudo-terminal, which any serial program can open, where socat can make one. Elsewhere, a socket on loopback. */
export async function openVirtualPort(receive: Receiver): Promise<VirtualPort> {
  const hasTerminals = process.platform !== "win32" && (await which("socat", { nothrow: true }));
  return hasTerminals ? openTerminal(receive) : openSocket(receive);
}

async function openTerminal(receive: Receiver): Promise<VirtualPort> {
  // Twice -d makes it name the terminal that it opens.
  const socat = spawn("socat", ["-d", "-d", "pty,raw,echo=0", "stdio"]);
  const ended = endOf(socat).then((how) => `socat ${how}`);
  const path = await new Promise<string>((resolve, reject) => {
    let log = "";
    socat.stderr.on("data", (text) => {
      log += text;
      const named = /PTY is (\S+)\s/.exec(log);
      if (named) resolve(named[1]);
    });
    ended.then((reason) => reject(new UserError(reason)));
  });
  socat.stdout.on("data", receive);
  return { path, ended, write: (bytes) => socat.stdin.write(bytes), close: () => socat.kill() };
}

/** Like a serial port, it serves one host at a time. Each first gets `greeting`. */
export async function openSocket(receive: Receiver, greeting = ""): Promise<VirtualPort> {
  let host: Socket | undefined;
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("error", () => {});
    if (host?.writable) return void socket.end("The port is in use\r\n").resume();
    host = socket.on("data", receive);
    host.write(greeting);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    path: `socket://127.0.0.1:${(server.address() as AddressInfo).port}`,
    ended: once(server, "close").then(() => "The port has closed."),
    write: (bytes) => host?.writable && host.write(bytes),
    close() {
      host?.destroy();
      server.close();
    },
  };
}
