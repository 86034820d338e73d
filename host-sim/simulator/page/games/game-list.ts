import { checksumText, crc32 } from "../../../../src/bytes/crc32.js";
import { type Cartridge, openCartridge } from "../../../../src/cartridge/cartridge.js";
import { withCartridges } from "../../../../src/cartridge/with-cartridges.js";
import type { ListedGame } from "../../../../src/console/game.js";
import { shortName } from "../../../../src/console/game-name.js";
import { GAMES } from "../../../../src/games/list.js";
import { bytesOf } from "../../../engines/desktop/base64.js";
import type { Setup } from "../protocol/setup.js";
import { FrameEngine, type GameSource } from "../sandbox/frame-engine.js";
import type { Drop } from "./kept-cartridges.js";

/** The page's games: the built-in ones, those that the command added, and those that were dropped on it. */
export class GameList {
  /** In order. It only grows, since a session's log counts them. */
  readonly drops: Drop[] = [];
  /** Dropped cartridges that have given way, since the command's own that they hid has been edited. */
  readonly outdated: Cartridge[] = [];
  /** The built-in games' own. */
  readonly #resources: readonly Cartridge[];
  readonly #given: readonly Cartridge[];
  /** What each of `drops` put in the menu. */
  readonly #inserted: (Cartridge | undefined)[] = [];
  readonly #sources = new Map<Cartridge, GameSource>();
  readonly #lists: ListedGame[][] = [];
  readonly #engine = new FrameEngine((cartridge) => this.sourceOf(cartridge));

  constructor({ resources, cartridges, folders = [] }: Setup, drops: readonly Drop[] = []) {
    this.#resources = resources.map((text) => openCartridge(bytesOf(text)));
    this.#given = cartridges.map((text) => {
      const cartridge = openCartridge(bytesOf(text));
      this.#sources.set(cartridge, { text, origin: folders.includes(cartridge.name) ? "folder" : "file" });
      return cartridge;
    });
    for (const drop of drops) this.#restore(drop);
  }

  get games(): readonly ListedGame[] {
    return this.gamesWith(this.drops.length);
  }

  /** The dropped cartridges that are in the menu now. */
  get dropped(): Cartridge[] {
    return this.#cartridgesWith(this.drops.length).filter((each) => !this.#given.includes(each));
  }

  readonly sourceOf = (cartridge: Cartridge) => this.#sources.get(cartridge) as GameSource;

  /** The menu's games as they were after that many drops. */
  readonly gamesWith = (count: number): readonly ListedGame[] => {
    this.#lists[count] ??= withCartridges(
      GAMES,
      [...this.#resources, ...this.#cartridgesWith(count)],
      this.#engine,
    );
    return this.#lists[count];
  };

  /** `text` is the cartridge's file, in base 64. */
  add(cartridge: Cartridge, text: string): Drop {
    this.#sources.set(cartridge, { text, origin: "dropped" });
    return this.#append({ name: cartridge.name, text, hides: this.#hiddenBy(cartridge) }, cartridge);
  }

  remove(name: string): Drop {
    return this.#append({ name });
  }

  /** What a board needs in order to play that row of the menu as the page does. */
  cartridgesFor(name: string): Cartridge[] {
    const all = this.#cartridgesWith(this.drops.length);
    const own = all.find((cartridge) => cartridge.name === name);
    const resource = all.findLast(({ game }) => game === shortName(name));
    return [own, resource].filter((cartridge) => cartridge !== undefined);
  }

  #restore({ name, text, hides }: Drop): void {
    const cartridge = text === undefined ? undefined : openedOrNone(text);
    const hidden = cartridge && this.#hiddenBy(cartridge);
    if (cartridge && (hidden === undefined || hidden === hides)) {
      this.add(cartridge, text as string);
    } else {
      if (cartridge) this.outdated.push(cartridge);
      this.remove(name);
    }
  }

  #append(drop: Drop, cartridge?: Cartridge): Drop {
    this.drops.push(drop);
    this.#inserted.push(cartridge);
    return drop;
  }

  /** See `Drop.hides`. A resource hides all others for its game. */
  #hiddenBy({ name, game }: Cartridge): string | undefined {
    const hidden = this.#given.filter((each) => each.name === name || (game && each.game === game));
    const texts = hidden.map((each) => this.sourceOf(each).text);
    return texts.length > 0 ? checksumText(crc32(texts.join())) : undefined;
  }

  #cartridgesWith(count: number): Cartridge[] {
    const dropped = new Map(this.drops.slice(0, count).map(({ name }, at) => [name, this.#inserted[at]]));
    const all = [...this.#given, ...dropped.values()].filter((each) => each !== undefined);
    return [...new Map(all.map((each) => [each.name, each])).values()];
  }
}

/** A newer Quadcade at this address may have kept it. */
function openedOrNone(text: string): Cartridge | undefined {
  try {
    return openCartridge(bytesOf(text));
  } catch {
    return undefined;
  }
}
