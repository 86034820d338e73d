import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInBoards } from "#host-sim/boards/load-board.js";
import { platformOf } from "#host-sim/engines/sdk/board-manifest.js";
import { findSdk, SDK_HOST } from "#host-sim/engines/sdk/installation.js";
import { SdkBuild } from "#host-sim/engines/sdk/mcconfig.js";
import { writeFirmwareProject } from "#host-sim/flashing/firmware-project.js";
import { boardOf } from "./board-files.js";
import { RESOURCE } from "./built-in-games.js";
import { needInstalled, skip } from "./prerequisite.js";

/** The built-in boards, and two that have the SDK targets and the mix of drivers that none of those has. */
export function everyKindOfBoard() {
  return [
    ...builtInBoards(),
    boardOf({ sdkTarget: "moddable_two", name: "moddable-two" }),
    boardOf({
      name: "xiao-touch",
      sdkTarget: "xiao_esp32s3_ili9341",
      link: "uart",
      touch: { kind: "xpt2046", pins: { sck: 1, mosi: 2, miso: 4, cs: 5 } },
    }),
  ];
}

export function needSdkMake(context) {
  needInstalled(context, "MODDABLE");
  if (SDK_HOST === "win") skip(context, "the SDK builds with nmake on Windows");
}

/** Links an application's bytecode, which runs the top level of every module. Gives the C that holds it. */
export async function link({ manifest, output, work }, platform, ...makeOptions) {
  const said = [];
  const build = new SdkBuild(findSdk(), output, (line) => said.push(line));
  await build.mcconfig(manifest, platform);
  await build.make(`--file=${join(work, "makefile")}`, ...makeOptions, join(work, "mc.xs.c"));
  assert.deepEqual(
    said.filter((line) => /no \w+ match|error/i.test(line)),
    [],
  );
  return readFileSync(join(work, "mc.xs.c"), "utf8");
}

const linked = new Map();

/** A board's project and its `bytecode`, made once. That needs nothing of ESP-IDF, so make is told that its part is done. */
export async function linkedFirmware(board) {
  if (!linked.has(board.name)) {
    const project = writeFirmwareProject(board, [RESOURCE]);
    const configured = `--assume-old=${join(project.idfProject, "build", "config", "sdkconfig.h")}`;
    const bytecode = await link(project, platformOf(board), "IDF_PATH=.", "IDF_VERSION=none", configured);
    linked.set(board.name, {
      ...project,
      bytecode,
      makefile: readFileSync(join(project.work, "makefile"), "utf8"),
    });
  }
  return linked.get(board.name);
}
