import type { GameEntry, Services } from "../../console/game.js";
import { TowerDefense } from "./game.js";
import { bestResult } from "./save-slots.js";

export const TOWER_DEFENSE: GameEntry = Object.freeze({
  name: "tower-defense",
  title: "Tower Defense",
  start: (services: Services) => new TowerDefense(services),
  best: bestResult,
});
