// Brings a checkout up to date before anything runs from dist/: installs what is missing, and builds what is stale.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isStale, ROOT } from "./stamp.js";

const FAILED = 2;

function run(program, args, failure, options) {
  // Standard output is the command's own, so all that the tools say goes to standard error.
  const { status } = spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  if (status === 0) return;
  console.error(failure);
  process.exit(FAILED);
}

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  return names.every((name) => existsSync(join(ROOT, "node_modules", name)));
}

/** With npm, which comes with Node and reads our lock file, whichever package manager started us. */
function install() {
  // An `npm install --global` or `npm pack --dry-run` that started us would pass those settings on.
  const flags =
    "--include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund --prefix=.";
  run(`npm ci ${flags}`, [], "Could not install Quadcade's dependencies.", { shell: true });
}

// An installed package is built already, and leaves the compiler's settings out.
if (existsSync(join(ROOT, "tsconfig.json"))) {
  // Installing would empty the folder that a link leads to, which is not ours.
  const isLink = lstatSync(join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink && !isInstalled()) install();
  if (isStale())
    run(process.execPath, [join(ROOT, "host-sim/build/build.js")], "Quadcade's own sources do not build.");
}
