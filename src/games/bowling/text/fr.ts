import { answers, numbered } from "./en.js";
import type { Words } from "./words.js";

const FIRST_STREAKS = ["Les dix quilles !", "Un doublé !", "Un triplé !"];

export const fr: Words = Object.freeze({
  questions: Object.freeze(["JOUEURS", "NIVEAU", "HASARD", "POINTS"]),
  answers: Object.freeze([
    answers(...[1, 2, 3, 4].map((players) => `${players}|Chacun a dix tours|de deux lancers`)),
    answers("1 lent|La boule oscille|lentement", "2 vif|La boule oscille|deux fois plus vite"),
    answers("non|La boule va juste|là où tu vises", "oui|La boule dévie un|peu en partant"),
    answers("simple|Un strike vaut 30,|un spare vaut 15", "tournoi|Strikes et spares|donnent un bonus"),
  ]),
  bestLabel: "★ Record",
  setupCaption: "De 1 à 4 joueurs",
  hints: Object.freeze([
    "▲▼ changer   Restart : valider",
    "▲ effet à gauche  ▼ effet à droite  Restart : lancer",
    "",
    "",
    "Restart : nouvelle partie",
  ]),

  sign: "BIENVENUE",
  players: numbered("JOUEUR "),
  shortPlayers: numbered("J"),
  turn: "TOUR",
  ball: "BOULE",
  hooks: Object.freeze([" ◀ EFFET", "TOUT DROIT", "EFFET ▶"]),

  strike: Object.freeze([..."STRIKE !"]),
  spare: Object.freeze([..."SPARE !"]),
  streaks: Object.freeze(Array.from({ length: 12 }, (_, at) => FIRST_STREAKS[at] ?? `${at + 1} de suite !`)),
  counts: Object.freeze(Array.from({ length: 9 }, (_, at) => (at ? `${at + 1} QUILLES` : "1 QUILLE"))),
  pickedUp: "Bien joué !",
  split: "SPLIT",
  gutter: "RIGOLE",
  miss: "RATÉ",

  newBest: "Nouveau record !",
  bestIs: (score: number) => `Record à battre : ${score}`,
  tie: "ÉGALITÉ !",
  tied: (others: string, last: number, score: number) => `Joueurs ${others} et ${last} : ${score} pts`,
  wins: (score: number, newBest: boolean) =>
    newBest ? `gagne avec un record de ${score} !` : `gagne avec ${score} point${score > 1 ? "s" : ""} !`,
  menuBest: (score: number, scoring: string) => `Record : ${score} (${scoring})`,

  next: "suivant",
  previous: "précédent",
  accept: "valider",
  hookLeft: "effet à gauche",
  hookRight: "effet à droite",
  throw: "lancer",
  newGame: "rejouer",
});
