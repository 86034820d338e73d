// How the page and a game's realm call each other. Any object of the page's would lead a game to the page's
// `Function`, and so to everything. So calls cross as text, and neither side looks at what the other throws.
import { stackOf } from "../../../engines/desktop/realm-engine.js";

/** Takes a call as JSON, and gives its outcome as JSON. */
export type Port = (call: string) => string;

/** What was thrown, as data. With no `name` it was not an error, and `message` is all of it. */
interface Thrown {
  readonly name?: string;
  readonly message: string;
  readonly stack?: string;
}

/** Answers calls of the functions in `calls`, whose arguments and results are JSON data. */
export function serve<Calls extends object>(calls: Calls): Port {
  const functions = new Map(Object.entries(calls));
  return (call) => {
    try {
      const [name, ...values] = JSON.parse(call);
      return JSON.stringify({ value: functions.get(name)(...values) });
    } catch (error) {
      return JSON.stringify({ thrown: describe(error) });
    }
  };
}

/** The other side's functions. `revive` makes what this realm throws for what they threw. */
export function connect<Calls extends object>(port: Port, revive: (thrown: Thrown) => unknown): Calls {
  const send = (call: unknown[]) => {
    const text = JSON.stringify(call);
    const outcome = untrusted(() => port(text));
    if (typeof outcome !== "string") throw new RangeError("Maximum call stack size exceeded");
    const { value, thrown } = JSON.parse(outcome);
    if (thrown) throw revive(thrown);
    return value;
  };
  return new Proxy({} as Calls, {
    get:
      (_, name) =>
      (...values: unknown[]) =>
        send([name, ...values]),
  });
}

/** Calls the other realm, and drops what it throws unread. A full stack can throw from anywhere. */
export function untrusted(call: () => unknown): unknown {
  try {
    return call();
  } catch {
    return undefined;
  }
}

function describe(error: unknown): Thrown {
  try {
    const stack = stackOf(error);
    if (!(error instanceof Error)) return { message: String(error), stack };
    return { name: String(error.name), message: String(error.message), stack };
  } catch {
    return { message: "It threw a value." };
  }
}
