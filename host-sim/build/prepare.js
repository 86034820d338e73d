// What a package manager runs after an install in a checkout, before packing, and in the clone of a git URL.
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  unlinkSync,
} from "node:fs";
import { join } from "node:path";
import { ROOT } from "./stamp.js";

/**
 * For `npm install --global GIT-URL`, npm runs a second install in a temporary clone, which inherits `--global`.
 * That one sets the new package's folder aside, and links the clone in its place. Left so, the link would dangle.
 * Gives the folder, if that has happened.
 */
function undoGlobalLink() {
  const { _PACOTE_NO_PREPARE_: inClone, npm_config_global_prefix: prefix = "" } = process.env;
  const packages = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules");
  const link = join(packages, "quadcade");
  if (!inClone || !lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (!existsSync(link) || realpathSync(link) !== realpathSync(ROOT)) return;
  const setAside = readdirSync(packages).find((name) => /^\.quadcade-\w{8}$/.test(name));
  unlinkSync(link);
  if (setAside) renameSync(join(packages, setAside), link);
  else mkdirSync(link);
  return link;
}

/** The first install went on unpacking dependencies while its folder was away, so some of them lack files. */
function replaceDependencies(folder) {
  rmSync(join(folder, "node_modules"), { recursive: true, force: true });
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  for (const [path, { dev }] of Object.entries(packages))
    if (path && !dev && existsSync(join(ROOT, path)))
      cpSync(join(ROOT, path), join(folder, path), { recursive: true });
}

const globalFolder = undoGlobalLink();
// npm packs the clone of a git URL without running `prepack`.
await import(process.env._PACOTE_NO_PREPARE_ ? "./prepack.js" : "./ready.js");
if (globalFolder) replaceDependencies(globalFolder);
