import { defineGame } from "quadcade";

class Level {
  constructor(n) {
    this.n = n;
  }
}
class Cave extends Level {
  constructor(size) {
    const map = [];
    map.push({ x: 0 * size, y: size + 0, hp: size * 2 });
    map.push({ x: 1 * size, y: size + 1, hp: size * 2 });
    map.push({ x: 2 * size, y: size + 2, hp: size * 2 });
    map.push({ x: 3 * size, y: size + 3, hp: size * 2 });
    map.push({ x: 4 * size, y: size + 4, hp: size * 2 });
    map.push({ x: 5 * size, y: size + 5, hp: size * 2 });
    map.push({ x: 6 * size, y: size + 6, hp: size * 2 });
    map.push({ x: 7 * size, y: size + 7, hp: size * 2 });
    map.push({ x: 8 * size, y: size + 8, hp: size * 2 });
    map.push({ x: 9 * size, y: size + 9, hp: size * 2 });
    map.push({ x: 10 * size, y: size + 10, hp: size * 2 });
    map.push({ x: 11 * size, y: size + 11, hp: size * 2 });
    map.push({ x: 12 * size, y: size + 12, hp: size * 2 });
    map.push({ x: 13 * size, y: size + 13, hp: size * 2 });
    map.push({ x: 14 * size, y: size + 14, hp: size * 2 });
    map.push({ x: 15 * size, y: size + 15, hp: size * 2 });
    map.push({ x: 16 * size, y: size + 16, hp: size * 2 });
    map.push({ x: 17 * size, y: size + 17, hp: size * 2 });
    map.push({ x: 18 * size, y: size + 18, hp: size * 2 });
    map.push({ x: 19 * size, y: size + 19, hp: size * 2 });
    map.push({ x: 20 * size, y: size + 20, hp: size * 2 });
    map.push({ x: 21 * size, y: size + 21, hp: size * 2 });
    map.push({ x: 22 * size, y: size + 22, hp: size * 2 });
    map.push({ x: 23 * size, y: size + 23, hp: size * 2 });
    super(map.length);
  }
}

export default defineGame({
  title: "Cave",
  start() {
    const { n } = new Cave(8);
    return { state: () => ({ n }) };
  },
});
