// A game's full name is its name and, if it has one, its id: "my-game@k3f9x2". Cartridges, lists of games, saves and
// the link all go by the full name, so two games are the same game exactly when their full names are equal.

import { type Language, type Phrase, say } from "./language.js";

const ID_MARK = "@";

export const ID_LENGTH = 6;
/** As Crockford's base 32, without the letters that are misread for digits. */
export const ID_CHARACTERS = "0123456789abcdefghjkmnpqrstvwxyz";

interface Titled {
  readonly name: string;
  readonly title: Phrase;
}

export function isGameId(id: unknown): id is string {
  if (typeof id !== "string" || id.length !== ID_LENGTH) return false;
  for (const character of id) if (!ID_CHARACTERS.includes(character)) return false;
  return true;
}

export function fullName(name: string, id: string | undefined): string {
  return id === undefined ? name : name + ID_MARK + id;
}

/** What the game's author calls it, and what the state's `game` holds. */
export function shortName(name: string): string {
  const at = name.indexOf(ID_MARK);
  return at < 0 ? name : name.slice(0, at);
}

export function idOf(name: string): string | undefined {
  const at = name.indexOf(ID_MARK);
  return at < 0 ? undefined : name.slice(at + 1);
}

/** The short name, unless another of `games` has it too. */
export function distinctName(name: string, games: readonly Pick<Titled, "name">[]): string {
  const short = shortName(name);
  const isShared =
    short !== name && games.some((game) => game.name !== name && shortName(game.name) === short);
  return isShared ? name : short;
}

/** The title, in at most `columns` characters. It ends in the game's id if another of `games` has the same title. */
export function distinctTitle(
  { name, title }: Titled,
  games: readonly Titled[],
  language: Language,
  columns: number,
): string {
  const text = say(title, language);
  const id = idOf(name);
  const isShared = id && games.some((game) => game.name !== name && say(game.title, language) === text);
  return isShared ? `${text.slice(0, columns - ID_LENGTH - 1)} ${id}` : text;
}
