// Lets `npm start` and `npm test` work on a fresh clone: installs when needed, and always builds.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const modifiedMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installed = modifiedMs("node_modules/.package-lock.json") >= modifiedMs("package-lock.json");

// `npm ci` builds too, through the `prepare` script.
const command = installed ? ["run", "--silent", "build"] : ["ci", "--include=dev"];
const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...command], { stdio: "inherit" });
process.exit(status ?? 1);
