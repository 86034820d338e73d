import { spawnSync } from "node:child_process";
import which from "which";
import { UserError } from "../user-error.js";

const PROGRAM = "qemu-system-xtensa";
const ANSWER_MS = 60_000;
const INSTALL =
  process.platform === "win32"
    ? 'python "%IDF_PATH%\\tools\\idf_tools.py" install qemu-xtensa\n  "%IDF_PATH%\\export.bat"'
    : 'python "$IDF_PATH/tools/idf_tools.py" install qemu-xtensa\n  . "$IDF_PATH/export.sh"';

/** The path of Espressif's QEMU. A system's own QEMU has the same name, and no ESP32. */
export function findQemu(): string {
  let fault = `Espressif's QEMU, ${PROGRAM}, is not on PATH.`;
  for (const path of which.sync(PROGRAM, { all: true, nothrow: true }) ?? []) {
    const { status, stdout, stderr, error } = spawnSync(path, ["-machine", "help"], {
      encoding: "utf8",
      timeout: ANSWER_MS,
    });
    if (status === 0 && /^esp32\s/m.test(stdout)) return path;
    fault =
      status === 0
        ? `${path} is not Espressif's QEMU: it has no ESP32.`
        : `${path} does not start: ${error?.message ?? stderr.trim()}`;
  }
  throw new UserError(`${fault}\nESP-IDF's installer provides it:\n  ${INSTALL}`);
}
