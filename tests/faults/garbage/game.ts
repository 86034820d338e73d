// Nothing in tick() allocates. The long one only adds lines that never run.
import { defineGame } from "quadcade";
export default defineGame({
  title: "T",
  start() {
    const cells = new Uint8Array(200).fill(1);
    let sum = 0,
      mode = 0;
    function tick() {
      if (mode === 1) {
        sum += cells[0] * 3 + cells[1];
        cells[0] = (sum + 0) % 7;
      }
      if (mode === 2) {
        sum += cells[1] * 3 + cells[2];
        cells[1] = (sum + 1) % 7;
      }
      if (mode === 3) {
        sum += cells[2] * 3 + cells[3];
        cells[2] = (sum + 2) % 7;
      }
      if (mode === 4) {
        sum += cells[3] * 3 + cells[4];
        cells[3] = (sum + 3) % 7;
      }
      if (mode === 5) {
        sum += cells[4] * 3 + cells[5];
        cells[4] = (sum + 4) % 7;
      }
      if (mode === 6) {
        sum += cells[5] * 3 + cells[6];
        cells[5] = (sum + 5) % 7;
      }
      if (mode === 7) {
        sum += cells[6] * 3 + cells[7];
        cells[6] = (sum + 6) % 7;
      }
      if (mode === 8) {
        sum += cells[7] * 3 + cells[8];
        cells[7] = (sum + 7) % 7;
      }
      if (mode === 9) {
        sum += cells[8] * 3 + cells[9];
        cells[8] = (sum + 8) % 7;
      }
      if (mode === 10) {
        sum += cells[9] * 3 + cells[10];
        cells[9] = (sum + 9) % 7;
      }
      if (mode === 11) {
        sum += cells[10] * 3 + cells[11];
        cells[10] = (sum + 10) % 7;
      }
      if (mode === 12) {
        sum += cells[11] * 3 + cells[12];
        cells[11] = (sum + 11) % 7;
      }
      if (mode === 13) {
        sum += cells[12] * 3 + cells[13];
        cells[12] = (sum + 12) % 7;
      }
      if (mode === 14) {
        sum += cells[13] * 3 + cells[14];
        cells[13] = (sum + 13) % 7;
      }
      for (let y = 0; y < 20; y++)
        for (let x = 0; x < 10; x++) {
          const cell = cells[y * 10 + x];
          if (cell) sum = (sum + x * y + cell) % 1000;
        }
      if (mode === 1) {
        sum += cells[0] * 3 + cells[1];
        cells[0] = (sum + 0) % 7;
      }
      if (mode === 2) {
        sum += cells[1] * 3 + cells[2];
        cells[1] = (sum + 1) % 7;
      }
      if (mode === 3) {
        sum += cells[2] * 3 + cells[3];
        cells[2] = (sum + 2) % 7;
      }
      if (mode === 4) {
        sum += cells[3] * 3 + cells[4];
        cells[3] = (sum + 3) % 7;
      }
      if (mode === 5) {
        sum += cells[4] * 3 + cells[5];
        cells[4] = (sum + 4) % 7;
      }
      if (mode === 6) {
        sum += cells[5] * 3 + cells[6];
        cells[5] = (sum + 5) % 7;
      }
      if (mode === 7) {
        sum += cells[6] * 3 + cells[7];
        cells[6] = (sum + 6) % 7;
      }
      if (mode === 8) {
        sum += cells[7] * 3 + cells[8];
        cells[7] = (sum + 7) % 7;
      }
      if (mode === 9) {
        sum += cells[8] * 3 + cells[9];
        cells[8] = (sum + 8) % 7;
      }
      if (mode === 10) {
        sum += cells[9] * 3 + cells[10];
        cells[9] = (sum + 9) % 7;
      }
      if (mode === 11) {
        sum += cells[10] * 3 + cells[11];
        cells[10] = (sum + 10) % 7;
      }
      if (mode === 12) {
        sum += cells[11] * 3 + cells[12];
        cells[11] = (sum + 11) % 7;
      }
      if (mode === 13) {
        sum += cells[12] * 3 + cells[13];
        cells[12] = (sum + 12) % 7;
      }
      if (mode === 14) {
        sum += cells[13] * 3 + cells[14];
        cells[13] = (sum + 13) % 7;
      }
    }
    return {
      advance() {
        tick();
      },
      state: () => ({ sum, mode }),
    };
  },
});
