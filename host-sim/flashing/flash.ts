import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Language } from "../../src/console/language.js";
import { buildStamp } from "../boards/build-stamp.js";
import { loadBoard } from "../boards/load-board.js";
import { findSdk } from "../engines/sdk/installation.js";
import { installedOn, storeLanguage } from "../installing/install.js";
import { findPort, usbPortAt } from "../installing/ports.js";
import { ProgressBar } from "../installing/progress-bar.js";
import { troublesOf } from "../installing/troubles.js";
import { OtherFirmware } from "../link/line.js";
import type { Link } from "../link/link.js";
import { openPort } from "../link/ports/port.js";
import { openSerial } from "../link/serial.js";
import type { ContentOptions } from "../packing/campaigns/load-campaign.js";
import { loadResource } from "../packing/campaigns/resource.js";
import { packGames } from "../packing/games/pack-game.js";
import { packagePath } from "../paths.js";
import { sum } from "../sum.js";
import { UserError } from "../user-error.js";
import { kibibytes, visible } from "../wording.js";
import { buildFolder } from "./build-folder.js";
import { buildImage } from "./build-image.js";
import { findBuildTools, findEspIdf, findIdfPython } from "./espressif.js";
import { writeFirmwareProject } from "./firmware-project.js";
import { type FirmwareImage, readImageFolder, writeImageFolder } from "./image-folder.js";
import { writeImage, writingBaud } from "./write-image.js";

export interface FlashOptions extends ContentOptions {
  readonly board?: string;
  readonly image?: string;
  readonly port?: string;
  readonly buildOnly?: boolean;
  readonly with?: readonly string[];
  readonly language?: Language;
}

/** An S3's own USB port goes away while the chip restarts. */
const PORT_TRIES = 10;
const PORT_PAUSE_MS = 500;

export async function flash(options: FlashOptions): Promise<void> {
  if (options.image !== undefined) {
    const image = readImageFolder(options.image);
    await write(image, await findPort(options.port), options);
    return;
  }
  if (options.board === undefined)
    throw new UserError(
      "Give --board NAME to build the firmware, or --image FOLDER for one that is built already.",
    );

  // Whatever can be wrong beforehand is found before the minutes of building.
  const board = loadBoard(options.board);
  const cartridges = [loadResource(options), ...(await packGames(options.with ?? []))].map(
    ({ bytes }) => bytes,
  );
  const sdk = findSdk();
  findEspIdf();
  findBuildTools(board.chip);
  findIdfPython();
  const folder = join(buildFolder(board), "image");
  const port = options.buildOnly ? undefined : await findPort(options.port);
  if (port) writingBaud(port);

  const project = writeFirmwareProject(board, cartridges, options.language);
  console.error(`Building the firmware for ${board.name}. A board's first build takes some minutes.`);
  const image = await buildImage(sdk, project);
  writeImageFolder(folder, image);
  console.error(`Built ${kibibytes(sum(image.parts, ({ bytes }) => bytes.length))}.`);
  if (port) {
    await write(image, port, options);
  } else {
    console.error("Hand this folder round: `quadcade flash --image FOLDER` writes it, and needs only Node.");
    console.log(folder);
  }
}

async function write(image: FirmwareImage, path: string, options: FlashOptions): Promise<void> {
  const name = visible(image.board);
  const baud = writingBaud(path);
  const usb = await usbPortAt(path);
  console.error(`Writing the firmware for ${name} to the board on ${path}.`);
  const port = await openPort(path);
  const bar = new ProgressBar();
  try {
    await writeImage(port, image, { usb, baud, onProgress: (share) => bar.update(share, "firmware") });
  } finally {
    bar.stop();
    await port.close();
  }
  console.error("Written and verified.");

  const link = await awaitAnswer(path, image);
  if (!link) {
    console.error(
      "The board answers. This image is from another release, so only that release can install games on it.",
    );
    return;
  }
  try {
    const troubles = troublesOf(link.hello);
    if (troubles.length > 0)
      throw new UserError(`The board answers as ${name}, but:\n${troubles.join("\n")}`);
    // A language that a player chose earlier would win over the firmware's own.
    if (options.language) await storeLanguage(link, options.language);
    await warnOfCovered(link, options);
  } finally {
    await link.close();
  }
  console.error(`The board answers as ${name}. Press Restart to play.`);
}

/** Undefined if the firmware that answers speaks another version of the link. */
async function awaitAnswer(path: string, image: FirmwareImage): Promise<Link | undefined> {
  for (let tries = 1; tries < PORT_TRIES && !(await findPort(path).catch(() => false)); tries++)
    await sleep(PORT_PAUSE_MS);
  const help = `See "No answer after flashing" in ${packagePath("docs", "flashing.md")}.`;
  const link = await openSerial(path).catch((error) => {
    if (error instanceof OtherFirmware && image.build !== buildStamp()) return undefined;
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`The firmware was written, but the board on ${path} does not answer. ${help}`);
  });
  if (!link || (link.hello.name === image.board && link.hello.build === image.build)) return link;
  await link.close();
  throw new UserError(`The firmware was written, but the board on ${path} runs another. ${help}`);
}

/** Flashing keeps what was installed, and that takes the place of what has just been built in. */
async function warnOfCovered(link: Link, options: FlashOptions): Promise<void> {
  if (options.content === undefined && !options.with?.length) return;
  const names = (await installedOn(link)).cartridges.map(({ name }) => name);
  if (names.length === 0) return;
  console.error(
    `Still installed: ${names.join(", ")}. An installed campaign, or a game of the same name, takes the place of the built-in one until \`quadcade remove\`.`,
  );
}
