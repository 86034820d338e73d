import { asciiText } from "../bytes/ascii.js";
import { crc32 } from "../bytes/crc32.js";
import { fieldsOf } from "../console/saves.js";
import { Scene } from "../graphics/scene.js";
import { depthOf } from "./fields.js";
import { encodeFrame, FrameDecoder, FrameKind, PayloadBytes } from "./frames.js";
import type { LinkHost, TestHardware } from "./link-host.js";
import {
  type About,
  MAX_ATTACHED_BYTES,
  MAX_REQUEST_LENGTH,
  MAX_VALUE_DEPTH,
  PROTOCOL_VERSION,
  type Refusal,
  type Request,
  type Welcome,
} from "./messages.js";
import { Pages } from "./pages.js";
import { fitted } from "./refusal.js";
import { ScenarioRun } from "./scenario-run.js";
import type { Outcome } from "./service.js";

const enum Session {
  NoneYet,
  Open,
  Closed,
}

const NO_SEQUENCE = -1;
/** A value lies in a condition, which lies in a request. */
const MAX_REQUEST_DEPTH = MAX_VALUE_DEPTH + 2;

/** A target's end of the link: bytes in, bytes out. It speaks only to answer, with one frame for each frame. */
export class LinkServer implements Outcome {
  readonly #decoder = new FrameDecoder(
    PayloadBytes.ToTarget,
    (kind, sequence, payload) => this.#onFrame(kind, sequence, payload),
    () => {
      this.#damaged = true;
    },
  );
  /** Whether the last frame to come was damaged. */
  #damaged = false;
  #session = Session.NoneYet;
  #heard = false;
  #sequence = NO_SEQUENCE;
  /** The answer to `#sequence`, sent again if the host asks again. Undefined while it is being worked out. */
  #answer: Uint8Array | undefined;
  /** The start of a request that takes several frames. */
  #pieces: Uint8Array | undefined;
  /** A whole request, not yet read. */
  #due: Uint8Array | undefined;
  readonly #pages = new Pages();
  #run: ScenarioRun | undefined;

  /** `send` may keep its bytes. A board lends the scene of its normal play, having no room for two. */
  constructor(
    private readonly host: LinkHost,
    private readonly send: (bytes: Uint8Array) => void,
    private readonly scene = new Scene(),
    private readonly hardware?: TestHardware,
  ) {}

  get open(): boolean {
    return this.#session === Session.Open;
  }

  /** Returns whether a host was heard: noise does not count. */
  receive(bytes: Uint8Array): boolean {
    this.#heard = this.#damaged = false;
    this.#decoder.push(bytes);
    if (this.#damaged && this.open && this.#answer)
      this.send(encodeFrame(FrameKind.Damaged, this.#sequence, []));
    // Served from here, and not from within the decoder, to leave the games most of a board's small stack.
    const request = this.#due;
    this.#due = undefined;
    try {
      if (request) this.#read(request);
    } catch (error) {
      this.fail(error);
    }
    return this.#heard;
  }

  /** Ends the session, as when its host has vanished. */
  close(): void {
    this.#session = Session.Closed;
    // A request that was under way will never be answered, so its repeats must be refused.
    if (!this.#answer) this.#sequence = NO_SEQUENCE;
    this.#pieces = this.#due = undefined;
    this.#pages.clear();
    this.#run = undefined;
    for (const service of this.host.services ?? []) service.end?.();
    this.hardware?.end();
  }

  reply(value: unknown): void {
    this.#pages.start(value);
    this.#sendReply();
  }

  refuse(refusal: Refusal): void {
    this.#pages.start(fitted(refusal));
    this.#sendPage(FrameKind.Refused);
  }

  fail(error: unknown): void {
    const detail = this.host.describe?.(error) ?? ((error instanceof Error && error.stack) || String(error));
    this.refuse({ reason: "exception", detail, game: this.#run?.faultyGame });
  }

  #onFrame(kind: FrameKind, sequence: number, payload: Uint8Array): void {
    // A line that echoes must not set the server talking to itself.
    if (kind >= FrameKind.FirstFromTarget) return;
    this.#heard = true;
    this.#damaged = false;
    if (kind === FrameKind.Hello) {
      this.#welcome(sequence);
    } else if (sequence === this.#sequence) {
      if (this.#answer) this.send(this.#answer);
    } else if (this.#answer || !this.open) {
      // Otherwise a request is still under way, and its host would not have sent another.
      this.#sequence = sequence;
      this.#answer = undefined;
      try {
        this.#take(kind, payload);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  #take(kind: FrameKind, payload: Uint8Array): void {
    if (!this.open) this.refuse({ reason: this.#session === Session.NoneYet ? "rebooted" : "closed" });
    else if (kind === FrameKind.Next) this.#sendReply();
    else this.#takePiece(payload, kind === FrameKind.Part);
  }

  #welcome(sequence: number): void {
    this.close();
    this.#session = Session.Open;
    this.#sequence = sequence;
    this.#pages.start({ protocol: PROTOCOL_VERSION, name: this.host.name } satisfies Welcome);
    this.#sendPage(FrameKind.Welcome);
  }

  #about(): About {
    const { build, games, services = [] } = this.host;
    const about = {
      build,
      wired: this.hardware?.wired ?? false,
      kinds: services.flatMap(({ kinds }) => kinds),
      games: games.map(({ name, checksum, content }) => ({
        name,
        checksum,
        content: content && crc32(content),
      })),
    };
    for (const service of services) Object.assign(about, service.hello?.());
    return about;
  }

  #takePiece(payload: Uint8Array, more: boolean): void {
    const earlier = this.#pieces;
    this.#pieces = undefined;
    this.#pages.clear();
    const bytes = new Uint8Array((earlier?.length ?? 0) + payload.length);
    if (bytes.length > MAX_REQUEST_LENGTH + MAX_ATTACHED_BYTES)
      throw new RangeError("the request is too long");
    if (earlier) bytes.set(earlier);
    bytes.set(payload, bytes.length - payload.length);
    if (more) {
      this.#pieces = bytes;
      this.#sendPage(FrameKind.Page);
    } else {
      this.#due = bytes;
    }
  }

  /** A request is JSON, and after a zero byte whatever is attached to it. */
  #read(bytes: Uint8Array): void {
    const zeroAt = bytes.indexOf(0);
    const json = zeroAt < 0 ? bytes : bytes.subarray(0, zeroAt);
    // XS parses by recursion, and a full stack cannot be caught.
    if (depthOf(json) > MAX_REQUEST_DEPTH) throw new RangeError("the request is nested too deep");
    const request = fieldsOf(JSON.parse(asciiText(json))) as Request;
    const service = this.host.services?.find(({ kinds }) => kinds.includes(request.kind));
    if (service) service.serve({ ...request }, this, bytes.subarray(json.length + 1));
    else this.#serve(request);
  }

  #serve(request: Request): void {
    const hardware = this.hardware;
    switch (request.kind) {
      case "begin":
        // The last console goes first, since a board has no room for two games.
        this.#run = undefined;
        hardware?.begin(request.realtime === true);
        this.#run = new ScenarioRun(this.host, this.scene, request, hardware);
        this.reply(null);
        break;
      case "about":
        this.reply(this.#about());
        break;
      case "figures":
        this.reply({ ...hardware?.figures(), ...this.host.figures?.() });
        break;
      case "end":
        this.reply(null);
        this.close();
        break;
      default:
        if (!this.#run) throw new RangeError("no scenario has begun");
        this.#run.serve(request, this);
    }
  }

  #sendReply(): void {
    this.#sendPage(this.#run?.log?.waiting ? FrameKind.ReplyAndLog : FrameKind.Reply);
  }

  /** `lastKind` marks the last page. */
  #sendPage(lastKind: FrameKind): void {
    const page = this.#pages.next();
    this.#answer = encodeFrame(this.#pages.more ? FrameKind.Page : lastKind, this.#sequence, page);
    this.send(this.#answer);
  }
}
