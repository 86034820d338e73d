import { type Cartridge, openCartridge } from "../../../../src/cartridge/cartridge.js";
import type { ScriptEngine } from "../../../../src/cartridge/script-engine.js";
import { withCartridges } from "../../../../src/cartridge/with-cartridges.js";
import type { ListedGame } from "../../../../src/console/game.js";
import { GAMES } from "../../../../src/games/list.js";
import { browserEngine } from "../../../engines/desktop/browser-engine.js";
import type { Setup } from "../protocol/setup.js";

/** The page's games: the built-in ones, those that the command added, and those that were dropped on it. */
export class GameList {
  /** The built-in games' own. */
  readonly #resources: readonly Cartridge[];
  /** In the order of their coming, each with its bytes in base 64. */
  readonly #cartridges: Map<Cartridge, string>;
  readonly #givenCount: number;
  readonly #lists: ListedGame[][] = [];
  #engine: ScriptEngine | undefined;

  constructor({ resources, cartridges }: Setup, dropped: readonly string[] = []) {
    this.#resources = resources.map((text) => openCartridge(bytesOf(text)));
    this.#cartridges = new Map(
      [...cartridges, ...dropped].map((text) => [openCartridge(bytesOf(text)), text]),
    );
    this.#givenCount = cartridges.length;
  }

  /** In base 64. */
  get dropped(): string[] {
    return [...this.#cartridges.values()].slice(this.#givenCount);
  }

  readonly textOf = (cartridge: Cartridge) => this.#cartridges.get(cartridge);

  /** The menu's games as they were once that many cartridges had been dropped. */
  readonly gamesWith = (dropped: number): readonly ListedGame[] => {
    // Made only when a game needs it, so that a page which may run no such code still plays the built-in ones.
    const engine: ScriptEngine = {
      run: (cartridge, imports) => {
        this.#engine ??= browserEngine();
        return this.#engine.run(cartridge, imports);
      },
    };
    this.#lists[dropped] ??= withCartridges(
      GAMES,
      [...this.#resources, ...this.#latest(this.#givenCount + dropped)],
      engine,
    );
    return this.#lists[dropped];
  };

  get games(): readonly ListedGame[] {
    return this.gamesWith(this.dropped.length);
  }

  add(cartridge: Cartridge, bytes: Uint8Array): void {
    this.#cartridges.set(cartridge, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }

  /** What a board needs in order to play that row of the menu as the page does. */
  cartridgesFor(name: string): Cartridge[] {
    const all = this.#latest(this.#cartridges.size);
    const own = all.find((cartridge) => cartridge.name === name);
    return [own, all.findLast(({ game }) => game === name)].filter((cartridge) => cartridge !== undefined);
  }

  /** Of the first `count`, those that no later one of the same name has replaced. */
  #latest(count: number): Cartridge[] {
    const first = [...this.#cartridges.keys()].slice(0, count);
    return [...new Map(first.map((each) => [each.name, each])).values()];
  }
}

function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
