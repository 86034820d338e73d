import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from "../../../src/cartridge/format.js";
import type { ButtonNeeds } from "../../../src/console/buttons.js";
import { LANGUAGES, type Phrase } from "../../../src/console/language.js";
import { quoted } from "../../wording.js";
import type { Finding } from "../folder/faults.js";
import { gameNameFrom } from "../folder/game-folder.js";
import type { Program } from "./program.js";
import { ValueReader, type WrittenValue } from "./written-value.js";

/** What the menu and the commands know of a game without running it. */
export interface Heading extends ButtonNeeds {
  readonly name: string;
  readonly title: Phrase;
  readonly preload: boolean;
}

/** Adds to `faults`, and then returns a stand-in. */
export function readHeading(program: Program, folderName: string, faults: Finding[]): Heading {
  const reader = new ValueReader(program);
  const [{ local: exported }] = program.all("ExportNamedDeclaration")[0].specifiers;
  const definition = program.constantAt(exported) ?? exported;
  const fields = reader.read(definition);
  const fault = (field: string, message: string) => {
    const node = fields instanceof Map ? fields.get(field)?.node : undefined;
    faults.push(program.finding(node ?? definition, message));
  };
  if (!(fields instanceof Map)) {
    fault("", "write the game out here, as: export default defineGame({ title: …, start(services) { … } })");
    return { name: "", title: "", preload: false };
  }
  if (!fields.has("start"))
    fault("start", "the game needs start(services), which returns advance, draw and so on");

  const name = fields.has("name") ? fields.get("name")?.value() : gameNameFrom(folderName);
  if (typeof name !== "string" || name === "" || name !== gameNameFrom(name)) {
    const example = (typeof name === "string" && gameNameFrom(name)) || "my-game";
    const rule = `1 to ${MAX_NAME_LENGTH} of a-z, 0-9, - and _`;
    fault("name", `give the game a name of ${rule}, such as name: "${example}"`);
  }

  const title = titleOf(fields.get("title")?.value());
  if (title === undefined)
    fault(
      "title",
      'the menu reads the title without running the game. Write title: "Hen", { en: "Hen", fr: "Poule" } or phrase(WORDS, (words) => words.title)',
    );
  for (const text of typeof title === "string" ? [title] : Object.values(title ?? {})) {
    if (text.trim() === "" || text.length > MAX_TITLE_LENGTH || /\p{Cc}/u.test(text))
      fault("title", `a title is one line of 1 to ${MAX_TITLE_LENGTH} characters, unlike ${quoted(text)}`);
  }
  const [pad, players, preload] = ["pad", "players", "preload"].map((field) => fields.get(field)?.value());
  if (fields.has("pad") && typeof pad !== "boolean") fault("pad", "write pad: true, or leave it out");
  if (fields.has("players") && players !== 1 && players !== 2)
    fault("players", "write players: 1 or players: 2");
  return {
    name: String(name),
    title: title ?? "",
    preload: preload === true,
    pad: pad === true || undefined,
    players: players === 2 ? players : undefined,
  };
}

function titleOf(value: WrittenValue): Phrase | undefined {
  if (!(value instanceof Map)) return typeof value === "string" ? value : undefined;
  const texts = LANGUAGES.filter((language) => value.has(language)).map((language) => [
    language,
    value.get(language)?.value(),
  ]);
  return value.has("en") && texts.every(([, text]) => typeof text === "string")
    ? Object.fromEntries(texts)
    : undefined;
}
