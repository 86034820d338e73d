import { defineGame } from "quadcade";
// A board of 18 by 14 cells, each of which lists its neighbours.
export default defineGame({
  title: "Maze",
  start() {
    let cells = [];
    let _text = "";
    function build(W, H) {
      cells = [];
      for (let i = 0; i < W * H; i++) cells.push({ near: null });
      for (let i = 0; i < W * H; i++) {
        const x = i % W;
        cells[i].near = [x > 0 && cells[i - 1], x < W - 1 && cells[i + 1], cells[i - W], cells[i + W]];
      }
    }
    return {
      press() {
        build(18, 14);
      },
      advance(ms) {
        _text = [ms, cells.length, "cells"].join(" ");
      },
      draw(scene, fresh) {
        if (fresh) scene.clear(1);
      },
      state: () => ({ cells: cells.length }),
    };
  },
});
