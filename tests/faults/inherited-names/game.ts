import { defineGame } from "quadcade";

class Blocked extends Error {
  constructor() {
    super("a wall is there");
    this.name = "Blocked"; // So does `Thing.prototype.toString = …`, or `object.valueOf = …`.
  }
}

export default defineGame({
  title: "Names",
  start() {
    const { name } = new Blocked();
    return { state: () => ({ name }) };
  },
});
