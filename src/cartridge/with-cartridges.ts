import { buttonsFor } from "../console/buttons.js";
import type { GameDefinition, GameEntry, ListedGame } from "../console/game.js";
import { shortName } from "../console/game-name.js";
import type { GameRuntime } from "../console/game-runtime.js";
import type { Phrase } from "../console/language.js";
import { FONT_ONLY } from "../graphics/art.js";
import type { Cartridge } from "./cartridge.js";
import { SectionKind } from "./format.js";
import { API, type ScriptEngine } from "./script-engine.js";

/** Its getters read the cartridge anew, so that a game which is only listed takes little of a board's heap. */
export class CartridgeGame implements ListedGame {
  constructor(
    readonly cartridge: Cartridge,
    private readonly engine: ScriptEngine,
    private readonly resource = cartridge,
  ) {}

  get name(): string {
    return this.cartridge.name;
  }

  get title(): Phrase {
    return this.cartridge.title;
  }

  get buttons(): number {
    return this.cartridge.buttons;
  }

  get saveScope(): string {
    return this.cartridge.name;
  }

  get checksum(): number {
    return this.cartridge.checksum;
  }

  get art(): Uint8Array {
    return this.cartridge.section(SectionKind.Art) as Uint8Array;
  }

  get content(): Uint8Array | undefined {
    return this.resource.content;
  }

  load(runtime: GameRuntime): GameDefinition {
    const definition = this.engine.run(this.cartridge, { $quadcade: API, $surroundings: runtime });
    if (typeof (definition as Partial<GameDefinition> | undefined)?.start !== "function")
      throw new TypeError("the default export must be defineGame({ title, start })");
    return definition as GameDefinition;
  }
}

/** Like a `CartridgeGame`, it keeps few fields, since each takes a slot of a board's heap. */
export class PreloadedGame implements ListedGame {
  constructor(
    readonly preloaded: GameEntry,
    readonly content?: Uint8Array,
    private readonly engine?: ScriptEngine,
  ) {}

  get name(): string {
    return this.preloaded.name;
  }

  get title(): Phrase {
    return this.preloaded.title;
  }

  get buttons(): number {
    return buttonsFor(this.preloaded);
  }

  get art(): Uint8Array {
    return FONT_ONLY;
  }

  load(): GameDefinition {
    // It may need all of the heap, the last cartridge's share included.
    this.engine?.tidy?.();
    return this.preloaded;
  }
}

/**
 * The menu's games: the preloaded ones, then those of the cartridges. A cartridge takes the place of a game of its
 * name. The last resource for a game becomes its content; each earlier one for a preloaded game is listed by its
 * own name, if no game has that.
 */
export function withCartridges(
  definitions: readonly GameEntry[],
  cartridges: readonly Cartridge[],
  engine: ScriptEngine,
): ListedGame[] {
  const resourcesFor = (name: string) => cartridges.filter(({ game }) => game === shortName(name));
  const listed: ListedGame[] = [];
  const others: ListedGame[] = [];
  for (const definition of definitions) {
    const resources = resourcesFor(definition.name);
    listed.push(new PreloadedGame(definition, resources.pop()?.content, engine));
    for (const { name, title, content } of resources)
      others.push(new PreloadedGame({ ...definition, name, title, options: [] }, content, engine));
  }
  for (const cartridge of cartridges) {
    if (cartridge.kind !== "game") continue;
    const at = listed.findIndex(({ name }) => name === cartridge.name);
    listed[at < 0 ? listed.length : at] = new CartridgeGame(
      cartridge,
      engine,
      resourcesFor(cartridge.name).pop(),
    );
  }
  for (const other of others) if (!listed.some(({ name }) => name === other.name)) listed.push(other);
  return listed;
}
