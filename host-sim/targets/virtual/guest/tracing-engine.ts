import { lentNames } from "../../../../hardware/loader/xs-engine.js";
import type { ScriptEngine } from "../../../../src/cartridge/script-engine.js";
import type { Runner } from "../../../engines/xs/guest/runner.js";

/** Runs each game that has one of `scripts` from that, with line numbers: see engines/xs/runner/trace.h. */
export function tracingEngine(
  runner: Runner,
  scripts: Readonly<Record<string, string>>,
  usual: ScriptEngine,
): ScriptEngine {
  return {
    run(cartridge, imports) {
      const script = scripts[`${cartridge.checksum}`];
      if (!script) return usual.run(cartridge, imports);
      usual.tidy?.();
      runner.log(`trace game ${cartridge.checksum}`);
      return runner.compile(script)(lentNames(imports));
    },
    tidy() {
      runner.log("trace game 0");
      usual.tidy?.();
    },
  };
}
