import { needProgram, skipOnWindows } from "./prerequisite.js";

/** For a `before` hook: a checkout compiles XS at its first use, which may take a minute or two. */
export async function needXs(context) {
  context.timeout(600_000);
  const { loadEngine } = await import("#host-sim/engines/xs/wasm-module.js");
  await loadEngine();
}

/** The same, for the builds that a sanitizer and callgrind use. */
export function needNativeXs(context) {
  skipOnWindows(context, "XS is compiled for Linux and macOS only");
  needProgram(context, process.env.CC ?? "cc", "gcc", "clang");
  context.timeout(600_000);
}
