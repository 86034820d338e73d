import { SILENCE } from "../../../hardware/firmware/peripherals.js";
import { PreloadedGame } from "../../../src/cartridge/with-cartridges.js";
import { BUTTONS } from "../../../src/console/buttons.js";
import { Console } from "../../../src/console/console.js";
import { MemoryStore } from "../../../src/console/memory-store.js";
import { Campaign, type Level } from "../../../src/games/tower-defense/campaign/campaign.js";
import { Rule, Scale } from "../../../src/games/tower-defense/data/figures.js";
import towerDefense from "../../../src/games/tower-defense/game.js";
import { onceEach } from "../../packing/campaigns/once-each.js";
import { roadWithin } from "../../packing/campaigns/playability.js";

/** A bot looks at the screen once a second, and buys one thing at a time. */
const THINK_MS = 1000;
/** It judges a tile by the road within the commonest range. */
const SIGHT = 2.5 * Scale.Tile;
const LONG_RANGE = 6 * Scale.Tile;

interface Place {
  readonly row: number;
  readonly column: number;
}

/** The fields of the game's state that a bot reads. */
export interface Seen {
  readonly phase: string;
  readonly level: number;
  readonly wave: number;
  readonly hp: number;
  readonly coins: number;
  readonly towers: readonly (Place & { readonly kind: string })[];
  readonly offers: readonly { readonly kind: string; readonly cost: number }[];
  readonly inventory: Readonly<Record<string, number>>;
  readonly cursor: Place | "offers";
  readonly selected: string;
}

/** Gives the `TowerKind` to buy next, if any. */
export type Strategy = (view: { state: Seen; level: Level; freeSites: number }) => number | undefined;

/** Plays with the three buttons, by what the state shows. */
export class Bot {
  readonly campaign: Campaign;
  readonly console: Console;

  constructor(
    private readonly strategy: Strategy,
    content: Uint8Array,
    seed = 1,
  ) {
    this.campaign = new Campaign(content);
    const games = [new PreloadedGame(towerDefense, content)];
    this.console = new Console({ games, store: new MemoryStore(), speaker: SILENCE }, seed);
  }

  get state(): Seen {
    return JSON.parse(JSON.stringify(this.console.state()));
  }

  /** It spares listing the units. */
  get #phase(): unknown {
    return this.console.state().phase;
  }

  /** Plays the next level to its end, or for `limitMs`. Returns the state then, and the time that it took. */
  playLevel(limitMs = Infinity): Seen & { readonly won: boolean; readonly ms: number } {
    if (this.#phase === "saves") this.tap("restart");
    while (this.#phase === "transition") this.wait(100);
    const level = this.campaign.level(this.state.level - 1);
    const roadInSight = onceEach((site: number) => roadWithin(level, site, SIGHT));
    let ms = 0;
    for (; ms < limitMs && this.#phase === "playing"; ms += THINK_MS) {
      const state = this.look(ms);
      if (state.offers.length > 0) this.#trade(level, state);
      else this.#build(level, state, roadInSight);
      this.wait(THINK_MS);
    }
    const state = this.state;
    return { ...state, won: state.hp > 0 && state.phase !== "playing", ms };
  }

  protected look(_levelMs: number): Seen {
    return this.state;
  }

  protected tap(button: "up" | "down" | "restart"): void {
    this.console.press(BUTTONS[button]);
    this.console.release(BUTTONS[button]);
  }

  protected wait(ms: number): void {
    this.console.advance(ms);
  }

  #build(level: Level, state: Seen, roadInSight: (site: number) => number): void {
    const { towers } = level.units;
    const taken = new Set(state.towers.map((tower) => tileOf(level, tower)));
    const free = [...level.sites].filter((site) => !taken.has(site));
    if (free.length === 0 || taken.size === Rule.MaxTowers) return;
    const kind = this.strategy({ state, level, freeSites: free.length });
    if (kind === undefined || state.coins < towers[kind].coins) return;

    // What needs no view of the road goes where it sees least of it.
    const { range } = towers[kind];
    const sign = range >= LONG_RANGE ? -1 : 1;
    free.sort((one, other) => sign * (roadInSight(other) - roadInSight(one)));
    const site = free.find((tile) => roadWithin(level, tile, range) > 0);
    if (site === undefined) return;
    this.#moveCursor(level, state, level.sites.indexOf(site));
    const selected = towers.findIndex(({ name }) => name === state.selected);
    this.#choose(selected, kind, towers.length + 1);
  }

  /** Buys a bonus once there are towers enough to gain by it, and otherwise takes the coins. */
  #trade(level: Level, state: Seen): void {
    const { offers, coins, towers, inventory } = state;
    const wanted = offers.findIndex(
      ({ kind, cost }) =>
        ["attack", "rate"].includes(kind) && cost <= coins && inventory[kind] < Rule.MaxStack,
    );
    this.#moveCursor(level, state, level.sites.length);
    this.#choose(0, wanted >= 0 && towers.length >= 6 ? wanted : offers.length - 1, offers.length + 1);
  }

  #moveCursor(level: Level, { cursor, offers }: Seen, stop: number): void {
    const { sites } = level;
    const from = cursor === "offers" ? sites.length : sites.indexOf(tileOf(level, cursor));
    this.#step(from, stop, sites.length + (offers.length > 0 ? 1 : 0));
  }

  #choose(from: number, to: number, length: number): void {
    this.tap("restart");
    this.#step(from, to, length);
    this.tap("restart");
  }

  /** Takes the shorter way round a list. */
  #step(from: number, to: number, length: number): void {
    const down = (to - from + length) % length;
    for (let left = Math.min(down, length - down); left > 0; left--)
      this.tap(down <= length / 2 ? "down" : "up");
  }
}

function tileOf({ columns }: Level, { row, column }: Place): number {
  return (row - 1) * columns + column - 1;
}
