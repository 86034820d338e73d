import type { Diagnosis } from "../../hardware/firmware/diagnosis.js";
import { describeFailure } from "../../hardware/firmware/failure.js";
import { asciiBytes, asciiJson } from "../../src/bytes/ascii.js";
import { FrameKind, PayloadBytes, pieceLength } from "../../src/link/frames.js";
import {
  type Hello,
  MAX_ATTACHED_BYTES,
  PROTOCOL_VERSION,
  type Replies,
  type Request,
  type Welcome,
} from "../../src/link/messages.js";
import type { ServiceRequest } from "../../src/link/service.js";
import { UserError } from "../user-error.js";
import { otherFirmware, refused } from "./advice.js";
import { type Line, TargetLost, TargetRebooted, TargetSilent } from "./line.js";
import { type Answer, type OutgoingFrame, Transport } from "./transport.js";

export interface CallOptions {
  /** Sent as they are: at most `MAX_ATTACHED_BYTES`. */
  readonly bytes?: Uint8Array;
  /** For a request that keeps a board from answering for longer than usual. */
  readonly silenceMs?: number;
}

/** Far more than any art or state. */
const MAX_REPLY_BYTES = 1024 * 1024;

const BINARY_REPLIES: readonly Request["kind"][] = ["nodes", "pool", "colours", "art"];
const NOTHING = new Uint8Array();

type ReplyTo<Kind> = Kind extends keyof Replies ? Replies[Kind] : null;

/** The host's end of the link. It has one frame outstanding at a time, so await each request before the next. */
export class Link {
  /** Takes each line of a game's `console.log`, in scenarios that `begin` with `log`. */
  onLog: (line: string) => void = () => {};
  #hello: Hello | undefined;
  /** Whether `#askWhy` is under way. A board may restart again meanwhile. */
  #asking = false;
  readonly #transport: Transport;

  constructor(readonly line: Line) {
    this.#transport = new Transport(line);
  }

  /** How many frames have been sent again because the line damaged them. */
  get retries(): number {
    return this.#transport.retries;
  }

  /** Why nothing more can be asked, short of a new session. */
  get lost(): TargetLost | undefined {
    return this.#transport.lost;
  }

  get hello(): Hello & Partial<Diagnosis> {
    if (!this.#hello) throw new Error("the link is not open");
    return this.#hello;
  }

  /** Opens a session. After a `TargetSilent` or a `TargetRebooted`, it may be tried again. */
  async open(silenceMs?: number): Promise<this> {
    const transport = this.#transport;
    if (transport.lost instanceof TargetSilent || transport.lost instanceof TargetRebooted)
      transport.lost = undefined;
    const { payload } = await transport.send({
      kind: FrameKind.Hello,
      payload: NOTHING,
      category: "hello",
      silenceMs,
    });
    const welcome: Welcome = JSON.parse(Buffer.from(payload).toString());
    if (welcome.protocol !== PROTOCOL_VERSION) throw otherFirmware(this.line, welcome);
    this.#hello = { ...welcome, ...(await this.request({ kind: "about" })) };
    return this;
  }

  /** Whether one of the target's services takes that kind of request. */
  serves(kind: string): boolean {
    return this.hello.kinds.includes(kind);
  }

  async request<Asked extends Request>(request: Asked): Promise<ReplyTo<Asked["kind"]>> {
    const reply = await this.callForBytes({ ...request });
    return BINARY_REPLIES.includes(request.kind) ? (reply as never) : JSON.parse(reply.toString());
  }

  /** A request to a `LinkService`. Ask `serves` first. */
  async call<Reply = null>(request: ServiceRequest, options?: CallOptions): Promise<Reply> {
    return JSON.parse((await this.callForBytes(request, options)).toString());
  }

  /** As `call`, where the reply is bytes. */
  async callForBytes(request: ServiceRequest, { bytes, silenceMs }: CallOptions = {}): Promise<Buffer> {
    if (bytes && bytes.length > MAX_ATTACHED_BYTES) throw new RangeError("too many bytes for one request");
    const json = asciiBytes(asciiJson(request));
    try {
      const { kind, payload } = await this.#transfer(
        bytes ? Buffer.concat([json, Buffer.of(0), bytes]) : json,
        { category: request.kind, silenceMs },
      );
      if (kind === FrameKind.ReplyAndLog) await this.fetchLog();
      if (kind === FrameKind.Refused) throw refused(this.line, JSON.parse(Buffer.from(payload).toString()));
      return Buffer.from(payload);
    } catch (error) {
      if (!(error instanceof TargetLost)) throw error;
      const reason = error instanceof TargetRebooted && !this.lost ? await this.#askWhy(error) : error;
      this.abandon(reason);
      throw reason;
    }
  }

  /** A board that has restarted keeps the reason, unless its power went. */
  async #askWhy(rebooted: TargetRebooted): Promise<TargetRebooted> {
    if (this.#asking) return rebooted;
    this.#asking = true;
    try {
      const { failure } = (await this.open()).hello;
      await this.request({ kind: "end" });
      if (!failure?.recent) return rebooted;
      return new TargetRebooted(
        `${this.line.label} rebooted during the run. ${describeFailure(failure, "en")}`,
      );
    } catch (error) {
      if (error instanceof UserError) return rebooted;
      throw error;
    } finally {
      this.#asking = false;
    }
  }

  /** A reply brings the log by itself. A refusal does not. */
  async fetchLog(): Promise<void> {
    const { lines, dropped } = await this.request({ kind: "log" });
    for (const line of lines) this.onLog(line);
    if (dropped > 0) this.onLog(`… and ${dropped} more lines at once, for which a board has no room`);
  }

  /** Fails the request that is under way, and all later ones. */
  abandon(reason: TargetLost): void {
    this.#transport.abandon(reason);
  }

  /** Ends the session, so that a board goes straight back to normal play. Never fails. */
  async close(): Promise<void> {
    if (this.#hello && !this.lost) await this.request({ kind: "end" }).catch(() => {});
    await this.line.close();
  }

  async #transfer(request: Uint8Array, last: Pick<OutgoingFrame, "category" | "silenceMs">): Promise<Answer> {
    const transport = this.#transport;
    let rest = request;
    for (let length = pieceLength(rest); length < rest.length; length = pieceLength(rest)) {
      const receipt = await transport.send({
        kind: FrameKind.Part,
        payload: rest.subarray(0, length),
        category: "part",
      });
      if (receipt.kind === FrameKind.Refused) return receipt;
      rest = rest.subarray(length);
    }
    let answer = await transport.send({ kind: FrameKind.Request, payload: rest, ...last });
    const pages = [answer.payload];
    while (answer.kind === FrameKind.Page) {
      if (pages.length * PayloadBytes.ToHost > MAX_REPLY_BYTES) {
        throw new TargetLost(`${this.line.label} sent a reply without end`);
      }
      answer = await transport.send({ kind: FrameKind.Next, payload: NOTHING, category: "page" });
      pages.push(answer.payload);
    }
    return answer.kind === FrameKind.Refused ? answer : { kind: answer.kind, payload: Buffer.concat(pages) };
  }
}

/** For a busy computer to start a target, before any game runs. */
const START_MS = 60_000;

/** Opens a session with a target that has just been started, or else stops it. */
export function openDesktopLink(line: Line): Promise<Link> {
  return new Link(line).open(START_MS).catch(async (error) => {
    await line.close();
    throw error;
  });
}
