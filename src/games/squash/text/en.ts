export const en = Object.freeze({
  score: "Score",
  lives: "Lives",
  hint: "Restart to play. Hold ▲ and ▼ for the menu.",
  /** By `Phase`. */
  headlines: Object.freeze(["SQUASH", "First to 10", "You win!", "Game over"]),
  best: (score: number) => `Best: ${score}`,
  bestWin: (hearts: string) => `Best: won with ${hearts}`,
  scoreLine: "Squash score line",
  up: "paddle up",
  down: "paddle down",
  serve: "serve",
  startOver: "start over",
});
