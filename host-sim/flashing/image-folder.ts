// The folder that a teacher hands round. Its manifest is ESP Web Tools', with some fields of our own.

import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Chip } from "../../hardware/boards/board.js";
import { SECTOR_BYTES } from "../../hardware/storage/flash.js";
import { fieldsOf, isWhole } from "../../src/console/saves.js";
import { CHIP_IDS, CHIPS } from "../boards/chips.js";
import { layoutFault } from "../boards/partition-table.js";
import { readText, statsOf, writeOutput } from "../files/files.js";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";

export interface FirmwareImage {
  /** The board's name. */
  readonly board: string;
  readonly chip: Chip;
  /** See `buildStamp`. */
  readonly build: string;
  readonly parts: readonly ImagePart[];
  /** The folders of earlier releases lack it. */
  readonly drivers?: Drivers;
}

/** What decides whether an image can boot on an emulator. */
export interface Drivers {
  readonly flash: string;
  /** `vga`, or the SPI layer under a panel: `direct` or `sdk`. */
  readonly display: string;
  readonly touch: boolean;
}

export interface ImagePart {
  /** From the folder, with `/` between folders. */
  readonly path: string;
  readonly offset: number;
  readonly bytes: Buffer;
}

const MANIFEST = "manifest.json";
const FOLDER_VERSION = 1;
const LARGEST_FLASH_BYTES = 16 * 1024 * 1024;
/** No name leads out of the folder. */
const PART_PATH = /^\w[\w.-]*(\/\w[\w.-]*)*$/;

export function writeImageFolder(folder: string, image: FirmwareImage): void {
  const { board, chip, build, parts, drivers } = image;
  const manifest = {
    name: `Quadcade for ${board}`,
    version: build,
    // Without this, ESP Web Tools erases the whole flash, saves and cartridges included.
    new_install_prompt_erase: true,
    // The firmware has no Wi-Fi to set up.
    new_install_improv_wait_time: 0,
    builds: [
      {
        chipFamily: CHIPS[chip].title,
        parts: parts.map(({ path, offset, bytes }) => ({ path, offset, sha256: sha256(bytes) })),
      },
    ],
    quadcade: { version: FOLDER_VERSION, board, drivers },
  };
  // The last image stays until this one is whole.
  const draft = `${folder}-draft`;
  rmSync(draft, { recursive: true, force: true });
  for (const { path, bytes } of parts) writeOutput(join(draft, path), bytes);
  // For `esptool write-flash @flash_args`.
  const places = parts.map(({ path, offset }) => `0x${offset.toString(16)} ${path}\n`);
  writeOutput(join(draft, "flash_args"), places.join(""));
  writeOutput(join(draft, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
}

/** Takes the folder or its manifest. Throws a UserError unless the image is whole, and spares what is stored. */
export function readImageFolder(path: string): FirmwareImage {
  const folder = basename(path) === MANIFEST ? dirname(path) : path;
  const refusal = (why: string) => new UserError(visible(`${folder} cannot be flashed: ${why}.`));
  const damaged = (what: string) => refusal(`${what}. Get a fresh copy of the whole folder`);

  const { version: build, builds, quadcade } = readManifest(folder, damaged);
  const { version, board, drivers } = fieldsOf(quadcade);
  if (typeof version !== "number") throw refusal(`its ${MANIFEST} is not one that \`quadcade flash\` wrote`);
  if (version > FOLDER_VERSION) throw refusal("a newer Quadcade made it. Update this one");
  const { chipFamily, parts: listed } = fieldsOf(fieldsOf(builds)[0]);
  const chip = CHIP_IDS.find((known) => CHIPS[known].title === chipFamily);
  if (!chip || typeof board !== "string" || typeof build !== "string" || !Array.isArray(listed))
    throw damaged(`its ${MANIFEST} lacks a field`);

  const parts = listed.map((part): ImagePart => {
    const { path, offset, sha256: digest } = fieldsOf(part);
    const placed = isWhole(offset, 0, LARGEST_FLASH_BYTES) && offset % SECTOR_BYTES === 0;
    if (typeof path !== "string" || !PART_PATH.test(path) || !placed)
      throw damaged(`its ${MANIFEST} has a part with a wrong path or offset`);
    const stats = statsOf(join(folder, path));
    if (!stats?.isFile()) throw damaged(`${path} is missing`);
    const bytes = stats.size > LARGEST_FLASH_BYTES ? undefined : readFileSync(join(folder, path));
    if (!bytes || sha256(bytes) !== digest) throw damaged(`${path} has changed since it was built`);
    return { path, offset, bytes };
  });
  const fault = layoutFault(parts);
  if (fault) throw refusal(fault);
  const image = { board, chip, build, parts };
  const { flash, display, touch } = fieldsOf(drivers);
  if (typeof flash !== "string" || typeof display !== "string") return image;
  return { ...image, drivers: { flash, display, touch: touch === true } };
}

function readManifest(folder: string, damaged: (what: string) => UserError): Record<string, unknown> {
  const path = join(folder, MANIFEST);
  if (!statsOf(path)?.isFile()) {
    const zipped = /\.zip$/i.test(folder) ? " Unpack it first." : "";
    throw new UserError(
      visible(
        `${folder} is not a folder with a ${MANIFEST}. --image takes the one that \`quadcade flash --build-only\` printed, or a copy.${zipped}`,
      ),
    );
  }
  const text = readText(path);
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    throw damaged(`its ${MANIFEST} is not JSON`);
  }
}

function sha256(bytes: Buffer): string {
  return createHash("sha256").update(bytes).digest("hex");
}
