// As much of Telnet (RFC 854 and 855) as carries a serial port.

const enum Command {
  EndParameters = 240,
  Parameters = 250,
  Will = 251,
  Wont = 252,
  Do = 253,
  Dont = 254,
  /** Starts each command. Doubled, it is a byte of data. */
  Escape = 255,
}

export const enum TelnetOption {
  Binary = 0,
  NoGoAhead = 3,
  ComPort = 44,
}

const OPTIONS: readonly number[] = [TelnetOption.Binary, TelnetOption.NoGoAhead, TelnetOption.ComPort];

export const TELNET_OFFER = Uint8Array.from([
  ...OPTIONS.flatMap((option) => [Command.Escape, Command.Will, option]),
  ...[TelnetOption.Binary, TelnetOption.NoGoAhead].flatMap((option) => [Command.Escape, Command.Do, option]),
]);

export function telnetData(bytes: Iterable<number>): Uint8Array {
  return Uint8Array.from([...bytes].flatMap((byte) => (byte === Command.Escape ? [byte, byte] : byte)));
}

export function telnetParameters(option: TelnetOption, bytes: readonly number[]): Uint8Array {
  const end = [Command.Escape, Command.EndParameters];
  return Uint8Array.of(Command.Escape, Command.Parameters, option, ...telnetData(bytes), ...end);
}

/** Parts data from commands in a stream, however it is split, after `TELNET_OFFER` has been sent. */
export class TelnetReader {
  #escaped = false;
  #inParameters = false;
  /** The command whose option comes next. */
  #verb: number | undefined;

  constructor(
    readonly answer: (bytes: Uint8Array) => void,
    readonly onVerdict: (option: number, accepted: boolean) => void,
  ) {}

  /** Returns the data. */
  read(bytes: Uint8Array): Uint8Array {
    return bytes.filter((byte) => this.#isData(byte));
  }

  #isData(byte: number): boolean {
    if (this.#verb !== undefined) {
      this.#negotiate(this.#verb, byte);
      this.#verb = undefined;
      return false;
    }
    if (!this.#escaped) {
      this.#escaped = byte === Command.Escape;
      return !this.#escaped && !this.#inParameters;
    }
    this.#escaped = false;
    if (byte === Command.Escape) return !this.#inParameters;
    if (byte >= Command.Will) this.#verb = byte;
    else this.#inParameters = byte === Command.Parameters;
    return false;
  }

  /** What was offered needs no answer, and all else is declined. */
  #negotiate(verb: number, option: number): void {
    if (OPTIONS.includes(option)) {
      if (verb === Command.Do || verb === Command.Dont) this.onVerdict(option, verb === Command.Do);
    } else if (verb === Command.Do || verb === Command.Will) {
      this.answer(Uint8Array.of(Command.Escape, verb === Command.Do ? Command.Wont : Command.Dont, option));
    }
  }
}
