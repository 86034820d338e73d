import { defineGame } from "quadcade";

export default defineGame({
  title: "Emoji",
  start() {
    console.log("dice 🎲");
    return { state: () => ({ length: String.fromCodePoint(0x1f3b2).length }) };
  },
});
