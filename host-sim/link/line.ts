import type { Refusal } from "../../src/link/messages.js";
import { UserError } from "../user-error.js";

/** How long a target on this computer may take over one request before it counts as hung. */
export const DESKTOP_SILENCE_MS = 10_000;

/** The bytes' way to a target and back. */
export interface Line {
  /** How messages name the target. */
  readonly label: string;
  /** Where it is a serial port: what names that to a command. */
  readonly port?: string;
  /** How long the target may take over one frame. */
  readonly silenceMs: number;
  /** Whether frames may be lost, and so must be sent again. */
  readonly lossy: boolean;
  listen(onBytes: (bytes: Uint8Array) => void, onLost: (message: string) => void): void;
  write(bytes: Uint8Array): void;
  /** A likelier reason for lost frames than the target or its cable, as a whole sentence. */
  suspicion?(): string | undefined;
  close(): Promise<void>;
}

/** The target is gone, or has forgotten the session. Nothing more can run on it. */
export class TargetLost extends UserError {}
/** Nothing came back, and nothing says why. */
export class TargetSilent extends TargetLost {}
/** The board speaks another version of the link. */
export class OtherFirmware extends TargetLost {}
/** The board has started afresh. A new session can ask it why. */
export class TargetRebooted extends TargetLost {}

/** The target refused one request. The next scenario can still run. */
export class TargetRefused extends UserError {
  constructor(
    message: string,
    readonly refusal: Refusal,
  ) {
    super(message);
  }

  get reason(): Refusal["reason"] {
    return this.refusal.reason;
  }
}
