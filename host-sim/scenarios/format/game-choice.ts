import { distinctName, shortName } from "../../../src/console/game-name.js";
import { bare, quoted } from "../../wording.js";
import type { Step } from "./steps.js";
import { BadLine } from "./words.js";

export interface GameChoice {
  /** The full names of all the games that a `game` line may give. */
  readonly names: readonly string[];
  /** That of the game in whose folder the scenario lies. */
  readonly own?: string;
}

/** The full name that `typed` stands for. Letter case, accents, spaces and hyphens do not count. */
export function gameCalled(typed: string, { names, own }: GameChoice): string {
  const tests = [
    (name: string) => name === own && shortName(name) === typed.toLowerCase(),
    (name: string) => name === typed.toLowerCase(),
    (name: string) => name === own && bare(shortName(name)) === bare(typed),
    (name: string) => bare(name) === bare(typed),
  ];
  for (const test of tests) {
    const found = names.find(test);
    if (found) return found;
  }
  const namesakes = names.filter((name) => bare(shortName(name)) === bare(typed));
  if (namesakes.length === 1) return namesakes[0];
  if (namesakes.length > 1)
    throw new BadLine(`several games are called ${quoted(typed)}; use one of: ${namesakes.join(", ")}`);
  const games = names.map((name) => ({ name }));
  const choices = names.map((name) => distinctName(name, games));
  throw new BadLine(`unknown game ${quoted(typed)}; use one of: ${choices.join(", ")}`);
}

/** These are to be in effect when the game starts. */
const SETTING_UP: readonly Step["kind"][] = ["store", "erase", "seed", "language"];

/** In steps with no `game` line, this game stands for the console's first, after a Reset and a power cycle too. */
export function startingGame(steps: Step[], name: string): Step[] {
  if (steps.length === 0 || steps.some(({ kind }) => kind === "game")) return steps;
  const found = steps.findIndex(({ kind }) => !SETTING_UP.includes(kind));
  const at = found < 0 ? steps.length : found;
  const { line } = steps[at] ?? steps[at - 1];
  return steps.slice(0, at).concat({ kind: "game", name, first: true, line }, steps.slice(at));
}
