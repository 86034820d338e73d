import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { MAX_TITLE_LENGTH } from "../../../src/cartridge/format.js";
import { hasGlyph } from "../../../src/graphics/font.js";
import { systemReason } from "../../files/files.js";
import { packagePath } from "../../paths.js";
import { UserError } from "../../user-error.js";
import { visible } from "../../wording.js";
import { gimpPalette, swatchesPng } from "../art/paint-palette.js";
import { gameNameFrom, mainFilesOf } from "../folder/game-folder.js";
import { COMPILER_OPTIONS, DECLARATIONS_FILE, declarations } from "./declarations.js";

const STARTER = packagePath("docs/examples/starter");

/** For a folder whose own name has no Latin letter. */
const SPARE_NAME = "my-game";

/** Copies the starter into `folder`, and returns the files' names. It writes none if any is there already. */
export function newGame(folder: string): string[] {
  const files = new Map<string, string | Uint8Array>([
    ...starterFiles(basename(resolve(folder)).normalize("NFC")),
    ["palette.gpl", gimpPalette()],
    ["palette.png", swatchesPng()],
    ["tsconfig.json", `${JSON.stringify({ compilerOptions: COMPILER_OPTIONS }, undefined, 2)}\n`],
    [DECLARATIONS_FILE, declarations()],
  ]);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UserError(visible(`cannot make the folder ${folder}: ${systemReason(error)}`));
  }
  const isThere = (name: string) => lstatSync(join(folder, name), { throwIfNoEntry: false });
  const taken = new Set([...mainFilesOf(folder), ...[...files.keys()].filter(isThere)]);
  if (taken.size > 0)
    throw new UserError(
      visible(
        `${folder} already has ${[...taken].join(", ")}, so nothing was written. Give a new folder's name.`,
      ),
    );
  for (const [name, data] of files) writeFileSync(join(folder, name), data, { flag: "wx" });
  return [...files.keys()];
}

/** The game takes the folder's name and title, so that a class's games can be told apart in a menu. */
function starterFiles(folderName: string): [string, string | Uint8Array][] {
  const ownName = gameNameFrom(folderName);
  const title = folderName.charAt(0).toUpperCase() + folderName.slice(1, MAX_TITLE_LENGTH);
  const drawable = ownName !== "" && [...title].every((character) => hasGlyph(character.charCodeAt(0)));
  const heading = (old: string) =>
    `${ownName ? "" : `name: "${SPARE_NAME}",\n  `}${drawable ? `title: ${JSON.stringify(title)}` : old}`;
  return readdirSync(STARTER).map((name) => {
    const bytes = readFileSync(join(STARTER, name));
    if (name.endsWith(".png")) return [name, bytes];
    const text = bytes.toString().replace(/title: ".*"/, heading);
    return [name, text.replace(/^game starter$/m, `game ${ownName || SPARE_NAME}`)];
  });
}
