import { basename, join, resolve } from "node:path";
import { fullName } from "../../../src/console/game-name.js";
import { writeGameCartridge } from "../cartridges/write-cartridge.js";
import { bundleGame } from "../code/bundle.js";
import { type PackedArt, packGameArt } from "../code/game-art.js";
import { readHeading } from "../code/heading.js";
import { Program } from "../code/program.js";
import { refusals } from "../code/refusals.js";
import { rewrite } from "../code/rewrite.js";
import { undrawableTexts } from "../code/texts.js";
import { type Finding, GameFaults } from "../folder/faults.js";
import { GameFiles } from "../folder/game-files.js";
import { entriesLike, mainFilesOf } from "../folder/game-folder.js";
import { folderId } from "../folder/game-id.js";

const CONTENT_FILE = "content.bin";

export interface PackedFolder {
  readonly bytes: Uint8Array;
  readonly art: PackedArt;
  /** Each one's folder, from the game's. */
  readonly libraries: readonly string[];
}

/** Makes a game's folder into a cartridge, without running any of it. Throws `GameFaults`. */
export async function packFolder(folder: string): Promise<PackedFolder> {
  const [mainFile, ...others] = mainFilesOf(folder);
  const placed = ({ place = { file: mainFile }, message }: Finding) => ({ place, message });
  const refuse = (findings: readonly Finding[]) => new GameFaults(folder, findings.map(placed));
  if (others.length > 0)
    throw refuse([{ message: `${others[0]} is beside it. Keep the one that is the game` }]);

  const files = new GameFiles(folder);
  const bundle = await bundleGame(files, mainFile);
  if (Array.isArray(bundle)) throw refuse(bundle);
  try {
    const program = Program.parse(bundle);
    if (!(program instanceof Program)) throw refuse([program]);
    const art = packGameArt(program, bundle);
    const faults = [...refusals(program, art.images), ...undrawableTexts(program, art.images)];
    const heading = readHeading(program, basename(resolve(folder)), faults);
    const content = readContent(files, faults);
    if (faults.length > 0) throw refuse(faults);

    return {
      bytes: writeGameCartridge({
        ...heading,
        preload: art.hasMaps ? undefined : heading.preload,
        name: fullName(heading.name, folderId(folder)),
        ...rewrite(program, bundle, art),
        art: art.bytes,
        content,
      }),
      art,
      libraries: [...files.libraries].sort(),
    };
  } catch (error) {
    // A limit of the whole game's, or our own stack's.
    if (!(error instanceof RangeError)) throw error;
    throw refuse([
      { message: error.message.replace(/^Maximum call stack.*/, "its code or data is nested too deeply") },
    ]);
  }
}

function readContent(files: GameFiles, faults: Finding[]): Uint8Array | undefined {
  const [file] = entriesLike(files.root, [CONTENT_FILE]);
  try {
    return file ? files.bytes(join(files.root, file)) : undefined;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    faults.push({ place: { file }, message: error.message });
    return undefined;
  }
}
