import { ENEMY_RANGES } from "../../../src/games/tower-defense/campaign/units.js";
import type { ParsedCampaign, ParsedLevel } from "../../packing/campaigns/content-folder.js";
import { onceEach } from "../../packing/campaigns/once-each.js";
import { packCampaign } from "../../packing/campaigns/pack.js";
import { titleOf } from "../../packing/campaigns/titles.js";
import { quoted } from "../../wording.js";
import { Bot } from "./bot.js";
import { sensible } from "./sensible.js";

const LIMIT_MINUTES = 60;
/** Enemies' HP, in percent of the campaign's. The search halves each list, so it takes three more plays. */
const TOUGHER = [110, 125, 150, 175, 200, 300, 400];
const WEAKER = [10, 25, 40, 50, 65, 80, 90];

/** A heading for each campaign, and a line for each level. Nothing carries over, so each is played by itself. */
export function* playtest(campaigns: readonly ParsedCampaign[]): Generator<string> {
  if (campaigns.length === 0) yield "The bot has nothing to play: it needs a campaign or a level that loads";
  for (const campaign of campaigns) {
    const verdict = onceEach((level: ParsedLevel) => verdictOn(campaign, level));
    yield `The bot plays ${quoted(campaign.name)}:`;
    for (const [index, level] of campaign.levels.entries())
      yield `  Level ${index + 1}, ${quoted(titleOf(level.name, level.name))}: ${verdict(level)}`;
  }
}

function verdictOn(campaign: ParsedCampaign, level: ParsedLevel): string {
  const { won, hp, wave, ms, phase } = play(campaign, level, 100);
  const where = `in wave ${wave} of ${level.waves.length}`;
  if (phase === "playing") return `stopped after ${LIMIT_MINUTES} minutes, ${where} with ${hp} HP`;
  const time = `${Math.floor(ms / 60_000)}:${String((ms / 1000) % 60).padStart(2, "0")}`;
  const percent = greatestWon(won ? TOUGHER : WEAKER, (tried) => play(campaign, level, tried).won);
  if (!won) {
    const margin = percent
      ? `wins if enemies have ${100 - percent}% less HP`
      : `loses even if enemies have ${100 - WEAKER[0]}% less HP`;
    return `lost ${where}, after ${time}; ${margin}`;
  }
  const margin = percent
    ? `still wins if enemies have ${percent - 100}% more HP`
    : `loses if enemies have ${TOUGHER[0] - 100}% more HP`;
  return `won with ${hp} HP left, in ${time}; ${margin}`;
}

function greatestWon(percents: readonly number[], wins: (percent: number) => boolean): number | undefined {
  if (percents.length === 0) return undefined;
  const middle = percents.length >> 1;
  if (!wins(percents[middle])) return greatestWon(percents.slice(0, middle), wins);
  return greatestWon(percents.slice(middle + 1), wins) ?? percents[middle];
}

function play({ name, units }: ParsedCampaign, level: ParsedLevel, hpPercent: number) {
  const hpAt = Object.keys(ENEMY_RANGES).indexOf("hp");
  const enemies = units.enemies.map((enemy) => ({
    ...enemy,
    values: enemy.values.with(hpAt, Math.round((enemy.values[hpAt] * hpPercent) / 100)),
    rebalanced: true,
    picture: undefined,
  }));
  const content = packCampaign({ name, levels: [level], units: { ...units, enemies } });
  return new Bot(sensible, content).playLevel(LIMIT_MINUTES * 60_000);
}
