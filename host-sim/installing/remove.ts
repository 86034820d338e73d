import { basename, resolve } from "node:path";
import { InstallRequest } from "../../hardware/installing/requests.js";
import { SavesRequest } from "../../hardware/installing/saves-service.js";
import { idOf, shortName } from "../../src/console/game-name.js";
import { scopePrefix } from "../../src/console/saves.js";
import type { Link } from "../link/link.js";
import { gameNameFrom, isCartridgeFile, isGamePath } from "../packing/folder/game-folder.js";
import { folderId } from "../packing/folder/game-id.js";
import { packGame } from "../packing/games/pack-game.js";
import { UserError } from "../user-error.js";
import { bare, counted, quoted, visible } from "../wording.js";
import { installedOn } from "./install.js";
import { type BoardSaves, savesOn, UNKNOWN_ENDING } from "./saves.js";

interface Named {
  readonly name: string;
  readonly title?: string;
}

/**
 * Takes cartridges off and, `withSaves`, their saves too, or those of games that are gone already. It removes
 * nothing unless all are there. Gives a line to print for each.
 */
export async function remove(link: Link, typed: readonly string[], withSaves = false): Promise<string[]> {
  const { cartridges } = await installedOn(link);
  const guesses = typed.flatMap((text) => [text, gameNameFrom(wordOf(text))]);
  const saves = withSaves ? await savesOn(link, guesses) : undefined;
  const isInstalled = (name: string) => cartridges.some((item) => item.name === name);
  const owners = [...(saves?.games.keys() ?? [])].filter((name) => !isInstalled(name));
  const known = [...cartridges, ...owners.map((name) => ({ name }))];
  const names = new Set<string>();
  for (const text of typed) names.add(await nameMeant(link, known, text, withSaves));

  const lines: string[] = [];
  for (const name of names) {
    // The cartridge goes first: after a cut, the same command finds the saves that are left.
    if (isInstalled(name)) await link.call({ kind: InstallRequest.Remove, name });
    const records = saves?.games.get(name) ?? [];
    for (const record of records) await link.call({ kind: SavesRequest.Remove, name: record.name });
    const count = counted(records.length, "save");
    if (!saves) lines.push(`Removed ${name}. Its saves stay on the board.`);
    else lines.push(isInstalled(name) ? `Removed ${name} and its ${count}.` : `Removed ${count} of ${name}.`);
    if (saves) lines.push(...olderSaves(saves, name, names));
  }
  return lines.map(visible);
}

function olderSaves({ games }: BoardSaves, name: string, removed: ReadonlySet<string>): string[] {
  const group = scopePrefix(name) + UNKNOWN_ENDING;
  const records = games.get(group);
  if (!records || removed.has(group) || idOf(name)) return [];
  return [
    `It may also own ${counted(records.length, "save")} from an earlier release, which kept too little of a name to be sure. To free those: quadcade remove --saves ${group}`,
  ];
}

/** A short name, a title or a path serves too. A game's folder or cartridge never stands for another student's game. */
async function nameMeant(
  link: Link,
  known: readonly Named[],
  typed: string,
  withSaves: boolean,
): Promise<string> {
  const alike = isGamePath(typed) ? await gamesFrom(typed, known) : gamesCalled(typed, known);
  if (alike.length === 1) return alike[0].name;
  const listOf = (games: readonly Named[]) => visible(games.map(({ name }) => name).join(", "));
  if (alike.length > 1)
    throw new UserError(`Several games are called ${quoted(typed)}. Give one of: ${listOf(alike)}.`);
  const isListed = (games: readonly Named[]) => gamesCalled(typed, games).length > 0;
  if (isListed(link.hello.games) && !isListed(known))
    throw new UserError(`${quoted(typed)} is part of the firmware, and cannot be removed.`);
  const missing = isGamePath(typed)
    ? `The game in ${quoted(typed)} is not on the board.`
    : `No ${withSaves ? "cartridge or game with saves" : "cartridge"} is named ${quoted(typed)}.`;
  throw new UserError(`${missing} The board has ${known.length > 0 ? listOf(known) : "nothing installed"}.`);
}

async function gamesFrom(path: string, known: readonly Named[]): Promise<Named[]> {
  if (isCartridgeFile(path)) {
    const packed = await packGame(path).catch(() => undefined);
    return packed ? known.filter(({ name }) => name === packed.name) : gamesCalled(path, known);
  }
  const id = folderId(path);
  const withId = known.filter(({ name }) => idOf(name) === id);
  return gamesCalled(resolve(path), withId);
}

function gamesCalled(typed: string, known: readonly Named[]): Named[] {
  const exact = known.filter(({ name }) => name === typed);
  const meant = bare(wordOf(typed));
  const spellings = ({ name, title = name }: Named) => [name, shortName(name), title].map(bare);
  return exact.length > 0 ? exact : known.filter((game) => spellings(game).includes(meant));
}

function wordOf(typed: string): string {
  return basename(typed, ".cartridge");
}
