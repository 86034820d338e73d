// Each example in the manual's folder is a template for `new`. NAME-fr is NAME in French.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, type Language } from "../../../src/console/language.js";
import { userEntries } from "../../files/files.js";
import { packagePath } from "../../paths.js";
import { UserError } from "../../user-error.js";
import { bare, quoted, tableLines } from "../../wording.js";
import { mainFilesOf } from "../folder/game-folder.js";

const EXAMPLES = packagePath("docs/examples");

export const DEFAULT_TEMPLATE = "starter";

export interface Template {
  readonly folder: string;
  /** That of its comments. */
  readonly language: Language;
}

export function templateNames(): string[] {
  return userEntries(EXAMPLES)
    .map(({ name }) => name)
    .filter((name) => mainFilesOf(join(EXAMPLES, name)).length > 0)
    .filter((name) => !LANGUAGES.some((language) => name.endsWith(`-${language}`)));
}

/** A line for each, with the first sentence of its opening comment. */
export function templateList(): string {
  const rows = templateNames().map((name) => {
    const folder = join(EXAMPLES, name);
    const source = readFileSync(join(folder, mainFilesOf(folder)[0]), "utf8");
    return ["", name, /^\/\/ (.*?(?:[.!](?= )|$))/m.exec(source)?.[1] ?? ""];
  });
  return tableLines(rows).join("\n");
}

/** A numbered example also goes by its number alone, or by its word alone. It is in English if it has no translation. */
export function findTemplate(typed: string, language: Language): Template {
  const spellings = (name: string) => [name, ...(/^0*(\d+)-(.*)/.exec(name)?.slice(1) ?? [])].map(bare);
  const wanted = bare(typed).replace(/^0+(?=\d+$)/, "");
  const name = templateNames().find((each) => spellings(each).includes(wanted));
  if (!name) throw new UserError(`There is no template ${quoted(typed)}. Use one of:\n${templateList()}`);
  const translated = join(EXAMPLES, `${name}-${language}`);
  return existsSync(translated)
    ? { folder: translated, language }
    : { folder: join(EXAMPLES, name), language: "en" };
}
