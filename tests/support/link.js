import { encodeFrame, FrameDecoder, FrameKind, PayloadBytes } from "#src/link/frames.js";

/** A host that sends one frame at a time through `write`, and collects what is passed to `receive`. */
export class RawHost {
  answers = [];
  sequence = 0;
  #decoder = new FrameDecoder(PayloadBytes.ToHost, (kind, sequence, payload) =>
    this.answers.push({ kind, sequence, text: Buffer.from(payload).toString("latin1") }),
  );

  constructor(write) {
    this.write = write;
  }

  receive(bytes) {
    this.#decoder.push(bytes);
  }

  /** Returns the answer, if it came at once. */
  send(kind, text = "", sequence = ++this.sequence) {
    this.answers.length = 0;
    this.write(encodeFrame(kind, sequence, Buffer.from(text, "latin1")));
    return this.answers[0];
  }

  ask(request) {
    return JSON.parse(this.send(FrameKind.Request, JSON.stringify(request)).text);
  }
}
