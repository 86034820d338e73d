import { resolve } from "node:path";
import { shortName } from "../../../src/console/game-name.js";
import { gameFolderOf } from "../../packing/folder/game-folder.js";
import { type PackedGame, packGame } from "../../packing/games/pack-game.js";
import { UserError, userMessage } from "../../user-error.js";
import { BUILT_IN_NAMES } from "../format/parse.js";
import { readScenario, type ScenarioFile, scenarioPaths } from "./scenario-files.js";

/** A scenario, and the users' games beside which it runs. Jobs with the same games share the array. */
export interface Job extends ScenarioFile {
  readonly games: readonly PackedGame[];
}

/** A path that gave no scenario has its reason. */
export interface Found {
  readonly path: string;
  readonly fault?: string;
}

export function findScenarios(paths: readonly string[]): Found[] {
  return paths.flatMap((given): Found[] => {
    try {
      return scenarioPaths([given]).map((path) => ({ path }));
    } catch (error) {
      return [{ path: given, fault: userMessage(error) }];
    }
  });
}

export function gameNames(games: readonly PackedGame[]): string[] {
  return [...new Set([...BUILT_IN_NAMES, ...games.map(({ name }) => name)])];
}

/** The games that a file is run with, and the one of them that its folder is about. */
interface FolderGames {
  readonly games: readonly PackedGame[];
  readonly own?: string;
}

/**
 * Each file gets the `given` games and that of the folder that it lies in, and no other file's. So its result does
 * not depend on what else is run, and thirty students may all call their game "mine".
 */
export async function loadJobs(found: readonly Found[], given: readonly PackedGame[]): Promise<Job[]> {
  const byFolder = new Map<string, Promise<FolderGames>>();
  const gamesOf = async (path: string): Promise<FolderGames> => {
    const folder = gameFolderOf(path);
    if (folder === undefined) return { games: given };
    const games = byFolder.get(resolve(folder)) ?? withOwnGame(given, folder);
    byFolder.set(resolve(folder), games);
    return games;
  };

  const jobs: Job[] = [];
  for (const { path, fault } of found) {
    try {
      if (fault) throw new UserError(fault);
      const { games, own } = await gamesOf(path);
      const { steps, faults } = await readScenario(path, gameNames(games), own);
      const advised = faults.map((text) =>
        /: unknown game "/.test(text) ? `${text}; --with adds a game's folder` : text,
      );
      jobs.push({ path, steps, faults: advised, games });
    } catch (error) {
      jobs.push({ path, steps: [], faults: [userMessage(error)], games: given });
    }
  }
  return jobs;
}

/** A game of the same name that was asked for, such as a student's cartridge, takes the place of the folder's. */
export async function withOwnGame(
  given: readonly PackedGame[],
  folder: string,
): Promise<Required<FolderGames>> {
  const own = given.find(({ path }) => resolve(path) === resolve(folder)) ?? (await packGame(folder));
  if (given.some(({ name }) => name === own.name)) return { games: given, own: own.name };
  const namesakes = given.filter(({ name }) => shortName(name) === shortName(own.name));
  return namesakes.length === 1
    ? { games: given, own: namesakes[0].name }
    : { games: [...given, own], own: own.name };
}
