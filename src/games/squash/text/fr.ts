import type { Words } from "./words.js";

export const fr: Words = Object.freeze({
  score: "Score",
  lives: "Vies",
  hint: "Restart pour jouer. Maintiens ▲ et ▼ pour le menu.",
  headlines: Object.freeze(["SQUASH", "Objectif : 10 points", "Gagné !", "Perdu…"]),
  best: (score: number) => `Record : ${score}`,
  bestWin: (hearts: string) => `Record : gagné avec ${hearts}`,
  scoreLine: "Score affiché au Squash",
  up: "monter",
  down: "descendre",
  serve: "servir",
  startOver: "recommencer",
});
