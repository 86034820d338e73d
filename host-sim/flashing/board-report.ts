import type { Board } from "../../hardware/boards/board.js";
import { describeFailure } from "../../hardware/firmware/failure.js";
import { InstallRequest } from "../../hardware/installing/requests.js";
import { SavesRequest } from "../../hardware/installing/saves-service.js";
import { buildStamp } from "../boards/build-stamp.js";
import { CHIPS } from "../boards/chips.js";
import { installedOn } from "../installing/install.js";
import { savesOn, savesTrouble } from "../installing/saves.js";
import { troublesOf } from "../installing/troubles.js";
import type { Link } from "../link/link.js";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";
import type { Checklist } from "./checklist.js";

/** What a flashed board says of itself. `expected` is the board that the user named. */
export async function reportOn(link: Link, list: Checklist, expected?: Board): Promise<void> {
  const { name, build, board, freeBytes } = link.hello;
  const firmware = `Quadcade ${visible(build ?? "")}`.trim();
  if (build === buildStamp()) list.ok("Firmware", firmware);
  else list.note("Firmware", `${firmware}. This computer has ${buildStamp()}.`);

  const described = visible(
    board ? `${name}: ${CHIPS[board.chip].title}, ${board.display.kind} display` : name,
  );
  if (!expected || expected.name === (board?.name ?? name)) list.ok("Board", described);
  else list.note("Board", `${described}. It is not ${expected.name} until that is flashed.`);

  const memory = [
    board && `${board.xsMemoryKiB} KiB for games`,
    freeBytes !== undefined && `${Math.floor(freeBytes / 1024)} KiB free`,
  ].filter(Boolean);
  if (memory.length > 0) list.ok("Memory", memory.join(", "));
  if (link.serves(InstallRequest.List)) await list.check("Cartridges", () => countCartridges(link));
  if (link.serves(SavesRequest.List)) await list.check("Saves", () => countSaves(link));
  for (const trouble of troublesOf(link.hello)) list.fix("Start-up", trouble);
  reportFailure(link, list);
}

function reportFailure({ hello: { failure, games } }: Link, list: Checklist): void {
  const row = "Last failure";
  if (!failure) {
    list.ok(row, "none");
    return;
  }
  const text = visible(describeFailure(failure, "en"));
  // A user's game that fails is no fault of the board's.
  const isOurs =
    !failure.game || games.some(({ name, checksum }) => name === failure.game && checksum === undefined);
  if (failure.recent && isOurs) list.fix(row, text);
  else list.note(row, failure.recent ? text : `Before the power was last off: ${text}`);
}

async function countCartridges(link: Link): Promise<string> {
  const { cartridges, maxCount } = await installedOn(link);
  return `${cartridges.length} of ${maxCount}`;
}

async function countSaves(link: Link): Promise<string> {
  const saves = await savesOn(link);
  const installed = link.serves(InstallRequest.List) ? (await installedOn(link)).cartridges : [];
  const trouble = savesTrouble(saves, installed);
  if (trouble) throw new UserError(trouble);
  return `${saves.gameCount} of ${saves.gameCapacity} for games`;
}
