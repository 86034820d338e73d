// Adds to dist/ what a package ships and a checkout makes at its first need, so that no user needs a compiler.
import "./ready.js";

const { shipEngine } = await import("../../dist/host-sim/engines/xs/ship.js");
await shipEngine();
