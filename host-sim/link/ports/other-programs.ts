// A lock on a port binds only the programs that ask for it. Any other reader takes a share of the board's answers.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { visible } from "../../wording.js";

interface Holder {
  readonly id: number;
  readonly name: string;
}

/** A sentence on the other programs that have a port open. Only this user's can be seen. */
export function otherProgramsOn(path: string): string | undefined {
  const holders = process.platform === "linux" ? linuxHolders(path) : lsofHolders(path);
  const names = holders
    .filter(({ id }) => id !== process.pid)
    .map(({ id, name }) => `${name} (process ${id})`);
  if (names.length === 0) return undefined;
  return `Another program has the port open, and may take what the board sends: ${visible(names.join(", "))}. Close it.`;
}

function linuxHolders(path: string): Holder[] {
  const device = unlessGone(() => realpathSync(path));
  return readdirSync("/proc")
    .filter((entry) => /^\d+$/.test(entry))
    .flatMap((id) => {
      const files = unlessGone(() => readdirSync(`/proc/${id}/fd`)) ?? [];
      const paths = files.map((file) => unlessGone(() => readlinkSync(`/proc/${id}/fd/${file}`)));
      if (!device || !paths.includes(device)) return [];
      const read = (file: string) => unlessGone(() => readFileSync(`/proc/${id}/${file}`, "utf8")) ?? "";
      // Whoever made a pseudo-terminal, as the virtual board's socat does, holds both of its ends.
      const made = files.some((file) => read(`fdinfo/${file}`).includes(`tty-index:\t${basename(device)}\n`));
      return made ? [] : { id: Number(id), name: read("comm").trim() };
    });
}

/** Windows has no lsof and needs none: a port opens only once there. */
function lsofHolders(path: string): Holder[] {
  const { stdout } = spawnSync("lsof", ["-Fc", "--", path], { encoding: "utf8", timeout: 3000 });
  return [...(stdout ?? "").matchAll(/^p(\d+)\nc(.*)$/gm)]
    .map(([, id, name]) => ({ id: Number(id), name }))
    .filter(({ name }) => name !== "socat");
}

/** A process may end at any moment, or be another user's. */
function unlessGone<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
