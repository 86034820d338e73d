import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { UserError } from "../../user-error.js";

interface Message {
  readonly return?: unknown;
  readonly error?: { readonly desc: string };
}

/** A client of QEMU's machine protocol, QMP. Commands are answered in their order. */
export class Monitor {
  readonly #ended: Promise<Message>;
  readonly #waiting: ((reply: Message) => void)[] = [];

  /** `ended` resolves to why QEMU has ended. */
  constructor(
    private readonly socket: Socket,
    ended: Promise<string>,
  ) {
    this.#ended = ended.then((desc) => ({ error: { desc } }));
    const lines = createInterface(socket).on("error", () => {});
    lines.on("line", (line) => {
      // A line that QEMU's end has cut short.
      if (!line.endsWith("}")) return;
      const message: Message = JSON.parse(line);
      // The greeting and events have neither field.
      if ("return" in message || "error" in message) this.#waiting.shift()?.(message);
    });
  }

  async command<Result>(execute: string, args: object = {}): Promise<Result> {
    this.socket.write(`${JSON.stringify({ execute, arguments: args })}\n`);
    const reply = await Promise.race([
      new Promise<Message>((resolve) => this.#waiting.push(resolve)),
      this.#ended,
    ]);
    if (reply.error) throw new UserError(reply.error.desc);
    return reply.return as Result;
  }
}
