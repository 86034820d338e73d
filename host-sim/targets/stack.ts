/** An exception's text, on V8 or XS, as its message and its `at …` lines. */
export function splitStack(stack: string): { message: string; calls: string[] } {
  const [message, ...calls] = stack.split(/\n(?= +at )/);
  return { message, calls };
}

/** The calls of an XS stack that are a loaded game's own: those that follow the console's `call` of it. */
export function gameCalls(calls: readonly string[]): string[] {
  const named = calls.map((call) => call.replace(/ \(\)$/, "")).filter((call) => call.trim() !== "at");
  const entry = named.findLastIndex((call) => /[ .]call$/.test(call));
  return entry < 0 ? named : named.slice(0, entry);
}
