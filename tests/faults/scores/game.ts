import { defineGame } from "quadcade";
export default defineGame({
  title: "Scores",
  start() {
    const table = [
      { name: "ada", score: 5 },
      { name: "tom", score: 5 },
      { name: "eve", score: 3 },
    ];
    table.sort((a, b) => (a.score > b.score ? -1 : 1));
    class Ghost {}
    const waves = ["bats", "rats"].values(),
      now = waves.next(),
      next = waves.next();
    return {
      state: () => ({
        winner: table[0].name,
        speed: (2.5).toPrecision(3),
        half: (0.5).toFixed(0),
        wave: now.value,
        later: next.value,
        kind: Ghost.name,
      }),
    };
  },
});
