// Compiles the TypeScript into dist/, then runs each module of steps/, which bundle and pack what it made.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);
const compiler = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));

const { status } = spawnSync(process.execPath, [compiler, "--build"], { cwd: root, stdio: "inherit" });
if (status !== 0) process.exit(1);

const steps = new URL("steps/", import.meta.url);
for (const source of existsSync(steps) ? readdirSync(steps) : []) {
  await import(new URL(`dist/host-sim/build/steps/${source.replace(/\.ts$/, ".js")}`, root));
}
