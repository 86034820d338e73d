import { Campaign } from "#src/games/tower-defense/campaign.js";
import { Board } from "#src/games/tower-defense/rules/board.js";
import {
  damageOf,
  ENEMIES,
  Power,
  Scale,
  TOWER_NAMES,
  TOWERS,
  TowerKind,
} from "#src/games/tower-defense/rules/figures.js";
import { TestConsole } from "./console.js";

/** A bot looks at the screen once a second, and buys one thing at a time. */
const THINK_MS = 1000;
const SHOP_CHOICES = TOWERS.length + 1;

/** Plays with the three buttons, by what the state shows, and writes what it does as scenario lines. */
export class Bot {
  lines = [];

  /** `strategy(view)` gives the `TowerKind` to buy next, or undefined. */
  constructor(strategy, content, seed = 1) {
    Object.assign(this, { strategy, campaign: new Campaign(content) });
    this.game = new TestConsole({ content, seed });
    this.game.console.startGame("tower-defense");
    this.lines.push("game tower-defense");
    this.tap("restart");
  }

  get state() {
    return this.game.console.state();
  }

  /** Reaches a level without playing those before it. Nothing carries over, so the level is the same. */
  skipTo(level) {
    while (this.#waitOutTransition().level < level) this.game.console.key("n");
    return this;
  }

  /** Plays one level to its end, and returns the state at that moment with `won` added. `snapshots` takes two a minute. */
  playLevel({ snapshots = false } = {}) {
    const level = this.campaign.level(this.#waitOutTransition().level - 1);
    const board = new Board(level);
    for (let looks = 1; this.state.phase === "playing"; looks++) {
      if (snapshots && looks % 30 === 0) this.snapshot();
      if (this.state.offers.length > 0) this.#trade(board);
      else this.#build(level, board);
      this.wait(THINK_MS);
    }
    return { ...this.state, won: this.state.hp > 0 };
  }

  snapshot() {
    this.lines.push("state", `expect-frame ${this.game.picture().checksum()}`);
  }

  tap(button) {
    this.game.tap(button);
    this.lines.push(`tap ${button}`);
  }

  wait(ms) {
    this.game.wait(ms);
    const waited = this.lines.at(-1).startsWith("wait ") ? Number(this.lines.pop().slice(5)) : 0;
    this.lines.push(`wait ${waited + ms}`);
  }

  #waitOutTransition() {
    while (this.state.phase === "transition") this.wait(100);
    return this.state;
  }

  #build(level, board) {
    const state = this.state;
    const taken = new Set(state.towers.map((tower) => tileOf(board, tower)));
    const free = [...board.sites].filter((site) => !taken.has(site));
    if (free.length === 0) return;
    const kind = this.strategy({ state, level, freeSites: free.length });
    if (kind === undefined || state.coins < TOWERS[kind].coins) return;

    // What needs no view of the road goes where it sees least of it.
    const sign = TOWERS[kind].range >= 6 * Scale.Tile ? -1 : 1;
    const worth = (site) => sign * roadInRange(board, site, 2.5 * Scale.Tile);
    const site = free.reduce((best, next) => (worth(next) > worth(best) ? next : best));
    this.#moveCursor(board, board.sites.indexOf(site));
    this.tap("restart");
    this.#step(TOWER_NAMES.indexOf(state.selected), kind, SHOP_CHOICES);
    this.tap("restart");
  }

  /** Buys a bonus once there are towers enough to gain by it, and otherwise takes the coins. */
  #trade(board) {
    const { offers, coins, towers } = this.state;
    const wanted = offers.findIndex(({ kind, cost }) => ["attack", "rate"].includes(kind) && cost <= coins);
    this.#moveCursor(board, board.sites.length);
    this.tap("restart");
    this.#step(0, wanted >= 0 && towers.length >= 6 ? wanted : offers.length - 1, offers.length + 1);
    this.tap("restart");
  }

  #moveCursor(board, stop) {
    const { cursor, offers } = this.state;
    const from = cursor === "offers" ? board.sites.length : board.sites.indexOf(tileOf(board, cursor));
    this.#step(from, stop, board.sites.length + (offers.length > 0 ? 1 : 0));
  }

  /** Takes the shorter way round a list. */
  #step(from, to, length) {
    const down = (to - from + length) % length;
    for (let left = Math.min(down, length - down); left > 0; left--)
      this.tap(down <= length / 2 ? "down" : "up");
  }
}

function tileOf(board, { row, column }) {
  return (row - 1) * board.columns + column - 1;
}

function roadInRange(board, site, range) {
  const distance = (x, step) => Math.hypot(x - board.centreX(site), board.pathY[step] - board.centreY(site));
  return board.pathX.filter((x, step) => distance(x, step) <= range).length;
}

export const buildsNothing = () => undefined;

export const buildsOnly = (kind) => () => kind;

/**
 * Opens with Archers, then saves up for the tower that would do most to this wave and the next, as someone who
 * has lost the level once would know them. The fewer tiles are left, the less it minds the price.
 */
export function sensible({ state, level, freeSites }) {
  if (state.towers.length < (freeSites > 8 ? 3 : 2)) return TowerKind.Archer;
  const coming = [state.wave - 1, state.wave]
    .filter((wave) => wave < level.waveCount)
    .flatMap((wave) => enemiesOf(level.wave(wave)));
  const worth = (kind) => {
    const owned = state.towers.filter((tower) => tower.kind === TOWER_NAMES[kind]).length;
    return harm(TOWERS[kind], coming) / TOWERS[kind].coins ** (freeSites > 8 ? 0.8 : 0.3) / (1 + owned / 4);
  };
  const kinds = [...TOWERS.keys()].filter((kind) => TOWERS[kind].period > 0);
  return kinds.reduce((best, kind) => (worth(kind) > worth(best) ? kind : best));
}

/** Each enemy's figures, and the tiles between it and the one before. */
function enemiesOf(wave) {
  return Array.from({ length: wave.size }, (_, index) => {
    const figures = ENEMIES[wave.kind(index)];
    const gapMs = index === 0 ? Infinity : wave.timeMs(index) - wave.timeMs(index - 1);
    return { figures, gap: Math.max(0.5 * Scale.Tile, (gapMs / 1000) * figures.speed) };
  });
}

/** A guess at a tower's damage a second, with each enemy weighed by its HP. */
function harm(tower, enemies) {
  const repeats = { [Power.Poison]: 4, [Power.Freeze]: 2.5 }[tower.power] ?? 1;
  const total = enemies.reduce((sum, { figures, gap }) => {
    const damage = Math.min(figures.hp, repeats * damageOf(tower.attack, tower.element, figures.element));
    // Giants outlive their escort, and so end up alone.
    const victims = figures.hp > 200 * Scale.Hp ? 1 : Math.max(1, (1.5 * tower.splash) / gap);
    return sum + figures.hp * damage * victims;
  }, 0);
  return total / tower.period;
}
