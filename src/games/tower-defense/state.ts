import { lazyList, type Member, NONE } from "../../index.js";
import { Rule, Scale } from "./data/figures.js";
import type { LevelPlay } from "./level-play.js";
import type { Battle } from "./rules/battle.js";
import { Offer } from "./rules/market.js";
import type { Squad } from "./rules/squad.js";
import { en } from "./text/en.js";

export type Phase = "saves" | "transition" | "playing" | "shop" | "won" | "lost";

/** By `Bonus`. */
const BONUS_NAMES = Object.freeze(["attack", "rate", "range", "hp", "slow", "regeneration"]);
/** By bit of `Status`. */
const STATUS_NAMES = Object.freeze(["Frozen", "Poisoned", "Hasted"]);

/** The state that scenarios see; docs/playing.md lists its fields. The long lists are made only if read. */
export function report(phase: Phase, level: number, play?: LevelPlay): object {
  if (!play) {
    const hp = Rule.StartingHp;
    return { phase, level, wave: 1, hp, coins: Rule.StartingCoins, towers: [], enemies: [], offers: [] };
  }
  const { battle, controls } = play;
  const { level: map, towers, enemies, voices } = battle;
  const placeOf = (tile: number) => ({ row: map.rowOf(tile) + 1, column: (tile % map.columns) + 1 });
  return {
    phase,
    level,
    wave: battle.waves.index + 1,
    hp: battle.player.hp,
    coins: battle.player.coins,
    get towers() {
      return oldestFirst(towers, (tower, kind, hp) => ({ kind, ...placeOf(towers.order[tower]), hp }));
    },
    get enemies() {
      return oldestFirst(enemies, (enemy, kind, hp) => {
        const statuses = STATUS_NAMES.filter((_, bit) => enemies.statuses[enemy] & (1 << bit));
        return statuses.length === 0 ? { kind, hp } : { kind, hp, statuses };
      });
    },
    offers: offersOf(battle),
    get inventory() {
      return Object.fromEntries(BONUS_NAMES.map((name, bonus) => [name, battle.player.inventory[bonus]]));
    },
    get speech() {
      const lines = en.speech.map((_, voice) => voices.line(voice, en.speech));
      return lines.filter((_, voice) => voices.speaker(voice) !== NONE);
    },
    cursor: controls.onOffers ? "offers" : controls.site < 0 ? null : placeOf(controls.site),
    selected: towers.figures[controls.selected].name,
    refusal: en.refusals[controls.refusal] || null,
  };
}

/** HP is rounded up, so that the living never show 0. */
function oldestFirst(squad: Squad, describe: (unit: Member, kind: string, hp: number) => object): object {
  const units = squad.found.slice(0, squad.within(0, 0, Infinity, squad.serials));
  return lazyList(units.length, (at) => {
    const unit = units[at];
    return describe(unit, squad.figures[squad.kinds[unit]].name, Math.ceil(squad.hp[unit] / Scale.Hp));
  });
}

function offersOf({ market }: Battle): object[] {
  const offers: object[] = [];
  for (let offer = 0; market.merchants > 0 && offer < Offer.Count; offer++) {
    const kind = offer === Offer.Gift ? "coins" : BONUS_NAMES[market.bonuses[offer]];
    offers.push({ kind, cost: market.priceOf(offer) });
  }
  return offers;
}
