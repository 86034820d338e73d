import { defineGame } from "quadcade";
export default defineGame({
  title: "Heavy",
  start() {
    const a = [];
    return {
      press() {
        while (a.length < 700) a.push({ x: a.length, y: 0 });
      },
      state: () => ({ made: a.length }),
    };
  },
});
