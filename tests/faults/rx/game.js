import { defineGame } from "quadcade";
export default defineGame({
  title: "Rx",
  start: () => ({ state: () => ({ ok: /^[\w-.]+$/.test("a-b.c") }) }),
});
