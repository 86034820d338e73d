// The host's end of installing. Each function takes an open link, and throws a UserError with the fix.

import { describeFailure } from "../../hardware/firmware/failure.js";
import {
  InstallRequest,
  type Inventory,
  type InventoryItem,
  STORE_LANGUAGE,
} from "../../hardware/installing/requests.js";
import { type Cartridge, openCartridge } from "../../src/cartridge/cartridge.js";
import { idOf, shortName } from "../../src/console/game-name.js";
import { type Language, say } from "../../src/console/language.js";
import { HOST_TIMEOUT_MS, MAX_ATTACHED_BYTES } from "../../src/link/messages.js";
import { missingButtons } from "../boards/missing-buttons.js";
import { fits } from "../engines/xs/fits.js";
import { TargetLost, TargetRefused } from "../link/line.js";
import type { Link } from "../link/link.js";
import { sum } from "../sum.js";
import { UserError, userMessage } from "../user-error.js";
import { kibibytes, quoted, visible } from "../wording.js";
import { checkRoom, kindOf, toBuildIn } from "./room.js";
import { troublesOf } from "./troubles.js";

/** How many of all the cartridges' bytes have been sent, and which one is under way. */
export type InstallProgress = (sentBytes: number, totalBytes: number, name: string) => void;

/** The board compiles the game and starts it, and its watchdog ends a try that hangs. */
const TRY_OUT_MS = 20_000;

/** Refuses a firmware that does not serve the request. `lack` ends the sentence "it cannot…". */
export function requireService(link: Link, kind: string, lack: string): void {
  if (link.serves(kind)) return;
  const { label } = link.line;
  throw new UserError([`For now, ${label} cannot ${lack}.`, ...troublesOf(link.hello)].join(" "));
}

export function installedOn(link: Link): Promise<Inventory> {
  requireService(link, InstallRequest.List, "hold cartridges");
  return link.call<Inventory>({ kind: InstallRequest.List });
}

/**
 * Sends cartridges, each all or nothing, and has `tell` say what became of each. The board starts the last when the
 * link closes. Nothing is sent unless its flash has room for them all.
 */
export async function install(
  link: Link,
  cartridges: readonly Uint8Array[],
  onProgress: InstallProgress = () => {},
  tell: (text: string) => void = () => {},
): Promise<void> {
  const opened = cartridges.map((bytes) => openCartridge(bytes));
  const inventory = await installedOn(link);
  checkRoom(inventory, opened);
  await checkMemory(link, opened);

  const totalBytes = sum(opened, ({ boardBytes }) => boardBytes.length);
  let sentBytes = 0;
  for (const cartridge of opened) {
    const { name, boardBytes } = cartridge;
    try {
      await link.call({ kind: InstallRequest.Begin, name, length: boardBytes.length });
      for (let at = 0; at < boardBytes.length; at += MAX_ATTACHED_BYTES) {
        const bytes = boardBytes.subarray(at, at + MAX_ATTACHED_BYTES);
        await link.call({ kind: InstallRequest.Write }, { bytes });
        sentBytes += bytes.length;
        onProgress(sentBytes, totalBytes, name);
      }
    } catch (error) {
      throw new UserError(`${userMessage(error)}\n${notInstalled(cartridge)}`);
    }
    await commit(link, cartridge);
    const old = inventory.cartridges.find((item) => item.name === name);
    tell(installedText(cartridge, link, old));
    const { board } = link.hello;
    for (const lack of missingButtons(cartridge.buttons, board ? [board] : []))
      tell(`The game needs more buttons: ${visible(lack)}`);
  }
}

/** Where no id says that the old cartridge was the same game, its title lets the user judge. */
function installedText(cartridge: Cartridge, { hello }: Link, old: InventoryItem | undefined): string {
  const { name, title, boardBytes } = cartridge;
  const what = `the ${kindOf(cartridge)} ${shortName(name)} (${kibibytes(boardBytes.length)}).`;
  if (old) {
    const isSame = old.title === undefined || (idOf(name) !== undefined && old.title === say(title, "en"));
    return `Replaced ${what}${isSame ? "" : ` The one that it replaced was ${quoted(old.title)}, whose saves it keeps.`}`;
  }
  const hides = cartridge.kind === "game" && hello.games.some((game) => game.name === name);
  const full = idOf(name) ? ` Its full name is ${name}.` : "";
  return `Installed ${what}${hides ? ` Until it is removed, it takes the place of the firmware's ${name}.` : full}`;
}

/** The board speaks it from now on, as if the player had picked it in the menu. */
export async function storeLanguage(link: Link, language: Language): Promise<void> {
  requireService(link, STORE_LANGUAGE, "change its language");
  await link.call({ kind: STORE_LANGUAGE, language });
}

/** Spares a long transfer, and a restart, to a game that plainly can't fit. The board has the last word on the rest. */
async function checkMemory(link: Link, cartridges: readonly Cartridge[]): Promise<void> {
  const { board } = link.hello;
  const startedAt = Date.now();
  for (const cartridge of cartridges) {
    const why = board && (await fits(cartridge, board));
    if (why)
      throw new UserError(
        `"${cartridge.name}" does not fit this board. ${why}\nNothing was installed. ${toBuildIn(cartridge)}`,
      );
  }
  // On a slow computer, that can outlast the session.
  if (Date.now() - startedAt > HOST_TIMEOUT_MS / 2) await link.open();
}

async function commit(link: Link, cartridge: Cartridge): Promise<void> {
  const before = link.hello;
  try {
    await link.call({ kind: InstallRequest.Commit }, { silenceMs: TRY_OUT_MS });
  } catch (error) {
    if (error instanceof TargetRefused) {
      const { reason, detail = "" } = error.refusal;
      if (reason === "exception") throw notStarted(cartridge, detail);
      const update = /newer Quadcade/.test(detail) ? " Update its firmware with `quadcade flash`." : "";
      throw new UserError(`${error.message}\n${notInstalled(cartridge)}${update}`);
    }
    if (!(error instanceof TargetLost)) throw error;
    // A full heap or a hang can't be caught: the chip restarts, and the link asks it why.
    const { failure } = link.hello;
    if (link.hello !== before && failure?.recent && failure.game)
      throw notStarted(cartridge, describeFailure(failure, "en"));
    throw new UserError(
      `${error.message}\nIt has either the new "${cartridge.name}" or what it had before: \`quadcade list\` says which.`,
    );
  }
}

function notStarted(cartridge: Cartridge, why: string): UserError {
  const reason = visible(why.split("\n")[0]);
  const advice = /memory|heap/i.test(reason)
    ? toBuildIn(cartridge)
    : "A board keeps no line numbers: `quadcade check` or `quadcade play` shows the line.";
  return new UserError(`The board could not start it. ${reason}\n${notInstalled(cartridge)} ${advice}`);
}

function notInstalled({ name }: Cartridge): string {
  return `"${name}" was not installed, and the board keeps what it had.`;
}
