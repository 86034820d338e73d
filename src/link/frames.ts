// A frame is a kind, a sequence number, a payload and their CRC-32, delimited as in SLIP (RFC 1055).

import { crc32 } from "../bytes/crc32.js";
import { numberAt } from "../bytes/little-endian.js";

export const enum FrameKind {
  /** From the host: opens a session. */
  Hello = 0x48,
  /** From the host: a piece of a request that goes on. */
  Part = 0x50,
  /** From the host: a request, or its last piece. */
  Request = 0x51,
  /** From the host: asks for the reply's next page. */
  Next = 0x4e,
  /** Kinds are letters: capitals from the host, small ones from the target. */
  FirstFromTarget = 0x61,
  /** From the target: the answer to `Hello`. */
  Welcome = 0x77,
  /** From the target: a page that more follow, or, when empty, the receipt for a `Part`. */
  Page = 0x70,
  /** From the target: a reply, or its last page. */
  Reply = 0x72,
  /** From the target: as `Reply`, and lines of the log are waiting. Only after a `begin` that asked for the log. */
  ReplyAndLog = 0x6c,
  /** From the target: a `Refusal`. */
  Refused = 0x78,
  /** From the target: a frame came damaged. Only to a host that has asked `about`. */
  Damaged = 0x64,
}

export const enum PayloadBytes {
  /** A whole frame then fits the 128 bytes that the ESP32's UART holds while the firmware is busy. */
  ToTarget = 112,
  ToHost = 512,
}

const enum Slip {
  End = 0xc0,
  Escape = 0xdb,
  EscapedEnd = 0xdc,
  EscapedEscape = 0xdd,
}

const enum Layout {
  Kind,
  Sequence,
  Payload,
  ChecksumBytes = 4,
  Overhead = Payload + ChecksumBytes,
}

/** The bytes to send. A leading delimiter parts them from any noise before. */
export function encodeFrame(kind: FrameKind, sequence: number, payload: ArrayLike<number>): Uint8Array {
  const frame = new Uint8Array(payload.length + Layout.Overhead);
  const end = Layout.Payload + payload.length;
  frame[Layout.Kind] = kind;
  frame[Layout.Sequence] = sequence;
  frame.set(payload, Layout.Payload);
  const checksum = crc32(frame, 0, end);
  for (let byte = 0; byte < Layout.ChecksumBytes; byte++) frame[end + byte] = checksum >>> (8 * byte);

  const wire = new Uint8Array(2 * frame.length + 2);
  let length = 0;
  wire[length++] = Slip.End;
  for (let at = 0; at < frame.length; at++) {
    let byte = frame[at];
    if (byte === Slip.End || byte === Slip.Escape) {
      wire[length++] = Slip.Escape;
      byte = byte === Slip.End ? Slip.EscapedEnd : Slip.EscapedEscape;
    }
    wire[length++] = byte;
  }
  wire[length++] = Slip.End;
  return wire.subarray(0, length);
}

/** How many of `bytes`, from their start, one frame to a target takes. Escapes count against the UART's room. */
export function pieceLength(bytes: Uint8Array): number {
  let length = 0;
  for (let room: number = PayloadBytes.ToTarget; length < bytes.length; length++) {
    room -= bytes[length] === Slip.End || bytes[length] === Slip.Escape ? 2 : 1;
    if (room < 0) break;
  }
  return length;
}

/** `payload` is a view of the decoder's buffer, good until the handler returns. */
export type FrameHandler = (kind: FrameKind, sequence: number, payload: Uint8Array) => void;

/** Finds the valid frames in a stream, however it is split. Its one buffer never grows: all else is dropped. */
export class FrameDecoder {
  readonly #frame: Uint8Array;
  /** One more than the buffer holds marks a frame that is too long. */
  #length = 0;
  #escaped = false;
  readonly #handle: FrameHandler;
  readonly #onDamage: ((kind: number) => void) | undefined;

  /** `onDamage` is told the first byte of whatever lay between two delimiters and was no valid frame. */
  constructor(maxPayload: PayloadBytes, handle: FrameHandler, onDamage?: (kind: number) => void) {
    this.#onDamage = onDamage;
    this.#frame = new Uint8Array(maxPayload + Layout.Overhead);
    this.#handle = handle;
  }

  push(bytes: Uint8Array): void {
    const frame = this.#frame;
    for (let at = 0; at < bytes.length; at++) {
      let byte = bytes[at];
      if (byte === Slip.End) {
        this.#finish();
      } else if (byte === Slip.Escape) {
        this.#escaped = true;
      } else if (this.#length >= frame.length) {
        this.#length = frame.length + 1;
      } else {
        if (this.#escaped) byte = byte === Slip.EscapedEnd ? Slip.End : Slip.Escape;
        this.#escaped = false;
        frame[this.#length++] = byte;
      }
    }
  }

  #finish(): void {
    const frame = this.#frame;
    const length = this.#length;
    this.#length = 0;
    this.#escaped = false;
    const end = length - Layout.ChecksumBytes;
    const whole = length >= Layout.Overhead && length <= frame.length;
    if (whole && numberAt(frame, end, Layout.ChecksumBytes) === crc32(frame, 0, end))
      this.#handle(frame[Layout.Kind], frame[Layout.Sequence], frame.subarray(Layout.Payload, end));
    else if (length > 0) this.#onDamage?.(frame[Layout.Kind]);
  }
}
