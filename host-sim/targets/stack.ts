/** An exception's text, on V8 or XS, as its message and its `at …` lines. */
export function splitStack(stack: string): { message: string; calls: string[] } {
  const [message, ...calls] = stack.split(/\n(?= +at )/);
  return { message, calls };
}

/** The console's classes that call into a game. */
const CONSOLE_CALL = /^ *at (RunningGame|Launcher|CartridgeGame|XsEngine)\b/;

/** The calls of an XS stack that are a game's own. */
export function gameCalls(calls: readonly string[]): string[] {
  const named = calls.map((call) => call.replace(/ \(\)$/, "")).filter((call) => call.trim() !== "at");
  const entry = named.findIndex((call) => CONSOLE_CALL.test(call));
  return (entry < 0 ? named : named.slice(0, entry)).filter(
    (call) => !/[ .]call$|anonymous-\d+\)?$/.test(call),
  );
}
