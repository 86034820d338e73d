import { existsSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import type { Board } from "../../hardware/boards/board.js";
import { buildStamp } from "../boards/build-stamp.js";
import { layoutFault } from "../boards/partition-table.js";
import { platformOf } from "../engines/sdk/board-manifest.js";
import type { Sdk } from "../engines/sdk/installation.js";
import { SdkBuild } from "../engines/sdk/mcconfig.js";
import { UserError } from "../user-error.js";
import type { FirmwareProject } from "./firmware-project.js";
import type { Drivers, FirmwareImage, ImagePart } from "./image-folder.js";

/** The SDK's own settings have this, and hardware/sdkconfig.defaults overrides it. */
const BURNS_EFUSE = /^CONFIG_ESP32_DISABLE_BASIC_ROM_CONSOLE=y/m;

/** Builds the release firmware, and checks that the SDK kept the settings which protect a board. */
export async function buildImage(sdk: Sdk, project: FirmwareProject): Promise<FirmwareImage> {
  const { board, idfProject } = project;
  // The SDK's makefile ignores a failure of ESP-IDF's build, so an old image could pass for a new one.
  const application = join(idfProject, "build", "xs_esp32.bin");
  for (const path of [application, application.replace(/bin$/, "elf")]) rmSync(path, { force: true });
  // It only adds to its archive, where a driver that the board file no longer names would win over its successor.
  rmSync(join(project.output, "bin"), { recursive: true, force: true });
  // It also copies its template over a project that is older, and that has a partition table of its own.
  if (existsSync(idfProject)) utimesSync(idfProject, new Date(), new Date());

  const build = await runBuild(sdk, project);
  if (!existsSync(application)) throw build.failure();
  const parts = builtParts(join(idfProject, "build"));
  const burns = BURNS_EFUSE.test(readFileSync(join(idfProject, "sdkconfig"), "utf8"));
  const fault = burns ? "it would burn an eFuse, which cannot be undone" : layoutFault(parts);
  if (fault) {
    throw new UserError(
      `The firmware that was built is not fit to flash: ${fault}. The SDK has put its own settings in place of Quadcade's. Delete ${project.output}, check the computer's clock, and build again.`,
    );
  }
  return { board: board.name, chip: board.chip, build: buildStamp(), parts, drivers: driversOf(board) };
}

export function driversOf({ flashMode, display, touch }: Board): Drivers {
  const layer = display.kind === "vga" ? "vga" : display.kind === "target" ? "sdk" : display.spi;
  return { flash: flashMode, display: layer, touch: touch !== undefined };
}

async function runBuild(sdk: Sdk, project: FirmwareProject): Promise<SdkBuild> {
  const bar = new SingleBar({
    format: "[{bar}] {stage}",
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  const build = new SdkBuild(sdk, project.output, (line) => {
    // Ninja counts its steps. Those of the boot loader's own, smaller build come among them.
    const [, done, total] = (line.match(/^\[(\d+)\/(\d+)\]/) ?? []).map(Number);
    if (total >= bar.getTotal()) {
      bar.setTotal(total);
      bar.update(done, { stage: `ESP-IDF, step ${done} of ${total}` });
    } else if (line.startsWith("# ")) {
      bar.update({ stage: line.slice(2) });
    }
  });
  bar.start(1, 0, { stage: "" });
  try {
    await build.mcconfig(project.manifest, platformOf(project.board), "-m", "-t", "build");
  } finally {
    bar.stop();
  }
  return build;
}

/** ESP-IDF lists the image's files by where each goes. */
function builtParts(folder: string): ImagePart[] {
  const files: Record<string, string> = JSON.parse(
    readFileSync(join(folder, "flasher_args.json"), "utf8"),
  ).flash_files;
  return Object.entries(files)
    .map(([offset, path]) => ({ path, offset: Number(offset), bytes: readFileSync(join(folder, path)) }))
    .sort((one, other) => one.offset - other.offset);
}
