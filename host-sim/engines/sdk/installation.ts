import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../user-error.js";

export const SDK_VERSION = "8.2.3";
const REPOSITORY = "https://github.com/Moddable-OpenSource/moddable";
/** As it stood for that version. Even these guides clone the latest SDK, so messages give the command too. */
export const SDK_DOCUMENTATION = `${REPOSITORY}/blob/${SDK_VERSION}/documentation`;
const GUIDE = `${SDK_DOCUMENTATION}/Moddable%20SDK%20-%20Getting%20Started.md`;

/** The SDK's name for this operating system. */
export const SDK_HOST = process.platform === "win32" ? "win" : process.platform === "darwin" ? "mac" : "lin";

/** The Moddable SDK that the user installed. */
export interface Sdk {
  readonly folder: string;
  /** Holds mcconfig, xsc and xsl. */
  readonly toolsFolder: string;
  /** The one program behind those, which takes the tool's name as its first argument. */
  readonly tools: string;
}

/** Finds the SDK through MODDABLE, or throws a UserError that says how to get a usable one. */
export function findSdk(): Sdk {
  if (!process.env.MODDABLE) {
    throw new UserError(
      `MODDABLE is not set. Quadcade needs the tag ${SDK_VERSION} of the Moddable SDK, and its guide clones a later one. Clone it with:\n  git clone --branch ${SDK_VERSION} ${REPOSITORY}\nThen set MODDABLE to that folder, and follow the rest of the guide:\n${GUIDE}`,
    );
  }
  const folder = resolve(process.env.MODDABLE);
  const versionFile = join(folder, "tools", "VERSION");
  if (!existsSync(versionFile)) {
    throw new UserError(
      `MODDABLE is ${folder}, which holds no Moddable SDK. Set it to the folder that has tools and xs in it.`,
    );
  }
  const version = readFileSync(versionFile, "utf8").trim();
  if (version !== SDK_VERSION) {
    throw new UserError(
      `The Moddable SDK in ${folder} is version ${version}, and Quadcade needs ${SDK_VERSION}. Run "git fetch --tags" and "git checkout ${SDK_VERSION}" there, then build its tools again:\n${GUIDE}`,
    );
  }
  const toolsFolder = join(folder, "build", "bin", SDK_HOST, "release");
  const tools = join(toolsFolder, SDK_HOST === "win" ? "tools.exe" : "tools");
  if (!existsSync(tools)) {
    throw new UserError(
      `The Moddable SDK's tools are not built: there is no ${tools}. Build them in ${join(folder, "build", "makefiles", SDK_HOST)}:\n${GUIDE}`,
    );
  }
  requirePlainPath(folder, "The Moddable SDK", "Move it, and set MODDABLE to the new folder.");
  return { folder, toolsFolder, tools };
}

/** The SDK writes paths into makefiles and shell commands with no quoting. */
export function requirePlainPath(path: string, what: string, fix: string, host = SDK_HOST): void {
  const withoutDrive = host === "win" ? path.slice(2).replaceAll("\\", "/") : path;
  const character = withoutDrive.match(/[^\p{L}\p{M}\p{N}/._+@-]/u)?.[0];
  if (character === undefined) return;
  const named = character === " " ? "a space" : JSON.stringify(character);
  throw new UserError(`${what} is in ${path}, and the SDK can't build with ${named} in a path. ${fix}`);
}
