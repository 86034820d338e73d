import { defineGame } from "quadcade";
export default defineGame({
  title: "Swarm",
  start() {
    const stars: { x: number; y: number }[] = [];
    return {
      press() {
        while (stars.length < 920) stars.push({ x: stars.length, y: 0 });
      },
      state: () => ({ stars: stars.length }),
    };
  },
});
