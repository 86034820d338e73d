// Clang's own thread. It answers each job with the file that was made, or with the compiler's complaint.
import { parentPort } from "node:worker_threads";
import type { Command, Tree } from "@yowasp/clang";

const { clang }: { clang: Command } = (await import("@yowasp/clang")).commands;
// Loads the compiler, which would otherwise print its progress on standard output.
await clang(undefined, {}, { fetchProgress() {} });

parentPort?.on("message", async ({ args, files, output }) => {
  const said: Uint8Array[] = [];
  const keep = (bytes: Uint8Array | null) => void (bytes && said.push(bytes.slice()));
  const options = { stdout: keep, stderr: keep, decodeASCII: false };
  try {
    parentPort?.postMessage(((await clang(args, files, options)) as Tree)[output]);
  } catch (error) {
    parentPort?.postMessage(Buffer.concat(said).toString() || String(error));
  }
});
