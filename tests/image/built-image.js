// The real image, built once for a run of `npm run test:image`. Without the tools, every test fails with the reason.

import { findQemu } from "#host-sim/flashing/qemu-installation.js";
import { quadcade } from "../support/command.js";

/** A first build takes some minutes, and so may a scenario on a busy computer. */
export const IMAGE_TIMEOUT_MS = 20 * 60_000;

let building;

/** Resolves to the image's folder. */
export function builtImage() {
  building ??= build();
  return building;
}

async function build() {
  findQemu();
  const { status, stdout, stderr } = await quadcade(["flash", "--board", "qemu", "--build-only"]);
  if (status !== 0) throw new Error(stderr);
  console.log(`    ${/^Built .*/m.exec(stderr)[0]}`);
  return stdout.trim();
}
