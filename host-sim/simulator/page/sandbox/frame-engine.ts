import type { Cartridge } from "../../../../src/cartridge/cartridge.js";
import type { Imports, ScriptEngine } from "../../../../src/cartridge/script-engine.js";
import { element } from "../browser/dom.js";
import type { OpenGuest } from "./calls.js";
import { sandboxedGame } from "./sandboxed-game.js";

/** guest.ts and all that it imports, as a script whose value is `open`. The bundler supplies it. */
declare const GUEST_SCRIPT: string;

export interface GameSource {
  /** The cartridge's file, in base 64. */
  readonly text: string;
  /** Only a `folder` was packed just now, on this computer. A `file` was named on the command line, or exported. */
  readonly origin: "folder" | "file" | "dropped";
}

/**
 * Runs each cartridge in two frames of its own: one for its code, and one for its copy of the API. A frame that has
 * been taken out of the page still runs script, but the browser gives it no parent, no storage and no network.
 *
 * A debugger cannot see into such a frame, so a folder's code stays in one that is attached. Packing leaves that code
 * no name that leads to the frame's window, and the frame's content security policy lets it make no new code.
 */
export class FrameEngine implements ScriptEngine {
  readonly #opened = new WeakMap<Cartridge, ReturnType<OpenGuest>>();

  constructor(private readonly sourceOf: (cartridge: Cartridge) => GameSource) {}

  run(cartridge: Cartridge, { $surroundings }: Imports): unknown {
    const begin = this.#opened.get(cartridge) ?? openGuest(this.sourceOf(cartridge));
    this.#opened.set(cartridge, begin);
    return sandboxedGame(begin, $surroundings);
  }
}

function openGuest({ text, origin }: GameSource): ReturnType<OpenGuest> {
  const [api, code] = [newFrame(), newFrame()];
  api.frame.remove();
  if (origin !== "folder") code.frame.remove();
  const forbidScripts = () =>
    code.frame.contentDocument?.head.append(
      Object.assign(element("meta"), { httpEquiv: "Content-Security-Policy", content: "script-src 'none'" }),
    );
  const open = api.evaluate(GUEST_SCRIPT) as OpenGuest;
  return open(text, code.evaluate, forbidScripts);
}

function newFrame() {
  const frame = Object.assign(element("iframe"), { hidden: true });
  document.body.append(frame);
  const realm = frame.contentWindow as unknown as typeof globalThis;
  // Chromium makes a class when it is first asked for, and cannot once the frame is out.
  const { atob, btoa, TextEncoder } = realm;
  // Firefox would leave the frame its origin's databases and caches.
  for (const name of Object.keys(realm)) Reflect.deleteProperty(realm, name);
  Object.assign(realm, { atob, btoa, TextEncoder });
  return { frame, evaluate: realm.eval };
}
