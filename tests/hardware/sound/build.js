import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "../../support/command.js";
import { needCompiler } from "../../support/prerequisite.js";

/** Compiles these files with hardware/sound, under sanitizers, and gives the program. */
export function buildWithSound(context, files, ...options) {
  const program = join(scratchFolder(), "sound");
  execFileSync(needCompiler(context), [
    ...["-std=c11", "-O1", "-Wall", "-Wextra", "-Werror", "-Wno-unused-parameter", "-pedantic", ...options],
    ...["-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
    ...["-I", packagePath("hardware/sound"), "-o", program],
    ...[...files, "hardware/sound/tune.c", "hardware/sound/mixer.c"].map((file) => packagePath(file)),
  ]);
  return program;
}
