import { describeFailure } from "../../../hardware/firmware/failure.js";
import { buildStamp } from "../../boards/build-stamp.js";
import type { Link } from "../../link/link.js";
import type { PackedGame } from "../../packing/games/pack-game.js";
import { isSerialPort, openTarget } from "../../targets/open-target.js";
import { UserError } from "../../user-error.js";
import { cartridgesOf } from "./game-fault.js";
import type { Listener, Setup } from "./setup.js";

/** Opens a target that has these games. A board is first held against the options. The caller closes the link. */
export async function prepareTarget(
  target: string,
  setup: Setup,
  games: readonly PackedGame[],
  listener: Listener,
): Promise<Link> {
  const { board, resource, options } = setup;
  const cartridges = cartridgesOf({ resource, games });
  const link = await openTarget(target, { board, image: options.image, cartridges });
  if (!isSerialPort(target)) return link;
  try {
    checkFirmware(link, setup, listener);
    await (await import("./provide.js")).provide(link, target, games, setup, listener);
    return link;
  } catch (error) {
    await link.close();
    throw error;
  }
}

function checkFirmware({ hello, line }: Link, { options, board }: Setup, { note }: Listener): void {
  const name = hello.name.replace(/^virtual /, "");
  if (options.board !== undefined && name !== board.name) {
    throw new UserError(
      `--board is "${board.name}", but ${line.label} is "${name}". Check the port, or leave the option out.`,
    );
  }
  if (options.wired && !hello.wired) {
    throw new UserError(
      `--wired needs jumpers, and the board "${hello.name}" has none: see \`jumpers\` in docs/boards.md.`,
    );
  }
  if (hello.failure?.recent)
    note(`${line.label} failed before this run. ${describeFailure(hello.failure, "en")}`);
  if (hello.safeMode) note(`${line.label} is in safe mode: \`quadcade doctor\` says why.`);
  if (hello.build !== buildStamp()) {
    note(
      `the firmware of ${line.label} (${hello.build}) differs from this computer's code (${buildStamp()}), so results may differ too. \`quadcade flash\` brings it up to date.`,
    );
  }
}
