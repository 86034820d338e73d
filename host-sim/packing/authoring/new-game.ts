import { lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { MAX_TITLE_LENGTH } from "../../../src/cartridge/format.js";
import { say } from "../../../src/console/language.js";
import { hasGlyph } from "../../../src/graphics/font.js";
import { systemReason, userFiles, writeOutput } from "../../files/files.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";
import { gameNameFrom, mainFilesOf } from "../folder/game-folder.js";
import { ID_FILE, newId } from "../folder/game-id.js";
import { COMPILER_OPTIONS, DECLARATIONS_FILE, declarations } from "./declarations.js";
import { gimpPalette, swatchesPng } from "./paint-palette.js";
import { DEFAULT_TEMPLATE, findTemplate, type Template } from "./templates.js";

type Files = Map<string, string | Uint8Array>;

/** Tiled's tile sets end in .tsx too. */
const TSCONFIG = { compilerOptions: COMPILER_OPTIONS, exclude: ["**/*.tsx", "node_modules"] };

/** For a folder whose own name has no Latin letter. */
const SPARE_NAME = "my-game";

const ID_COMMENT = {
  en: "This tells your game from others of its name, and its saves are kept under it. Leave it as it is.",
  fr: "Ce code distingue ton jeu de ceux du même nom, et ses sauvegardes en dépendent. Ne le change pas.",
};

/** Copies a template into `folder` with an id of its own, and returns the files' names. It writes all or none. */
export function newGame(folder: string, template: Template = findTemplate(DEFAULT_TEMPLATE, "en")): string[] {
  const files: Files = new Map([
    ...templateFiles(template.folder, basename(resolve(folder)).normalize("NFC")),
    [ID_FILE, `# ${say(ID_COMMENT, template.language)}\n${newId()}\n`],
    ["palette.gpl", gimpPalette()],
    ["palette.png", swatchesPng()],
    ["tsconfig.json", `${JSON.stringify(TSCONFIG, undefined, 2)}\n`],
    [DECLARATIONS_FILE, declarations()],
  ]);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError(visible(`cannot make the folder ${folder}: ${systemReason(error)}`));
  }
  const entries = new Set([...files.keys()].map((name) => name.split("/")[0]));
  const isThere = (name: string) => lstatSync(join(folder, name), { throwIfNoEntry: false });
  const taken = [...new Set([...mainFilesOf(folder), ...[...entries].filter(isThere)])].join(", ");
  if (taken)
    throw new UserError(
      visible(`${folder} already has ${taken}, so nothing was written. Give a new folder's name.`),
    );
  try {
    for (const [name, data] of files) writeOutput(join(folder, name), data);
  } catch (error) {
    for (const entry of entries) rmSync(join(folder, entry), { recursive: true, force: true });
    throw error;
  }
  return [...files.keys()];
}

/** The game takes the folder's name and title. */
function templateFiles(template: string, folderName: string): Files {
  const ownName = gameNameFrom(folderName);
  const title = folderName.charAt(0).toUpperCase() + folderName.slice(1, MAX_TITLE_LENGTH);
  const drawable = ownName !== "" && [...title].every((character) => hasGlyph(character.charCodeAt(0)));
  const files: Files = new Map(userFiles(template).map((name) => [name, readFileSync(join(template, name))]));
  const edit = (name: string, pattern: RegExp, text: string) => {
    const edited = String(files.get(name)).replace(pattern, () => text);
    files.set(name, edited);
  };

  const [main] = mainFilesOf(template);
  if (drawable) edit(main, /(?<=defineGame\(\{[^(]*?title: )".*?"/, JSON.stringify(title));
  if (!ownName) edit(main, /(?<=defineGame\(\{)/, `\n  name: "${SPARE_NAME}",`);
  for (const name of files.keys())
    if (name.endsWith(".scenario"))
      edit(name, new RegExp(`(?<=^(?:expect )?game )${basename(template)}$`, "gm"), ownName || SPARE_NAME);
  return files;
}
