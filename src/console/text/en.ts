export const en = Object.freeze({
  paused: "Paused",
  resume: "Resume",
  sound: "Sound",
  on: "on",
  off: "off",
  language: "Language",
  languageName: "English",
  menuHint: "▲▼ choose    Restart: go",
  resetOpensMenu: "Reset opens the menu",
  lacksButtons: "needs more buttons",
  best: (score: number) => `Best: ${score}`,
  stopped: (title: string, reason: string) => `${title} stopped. ${reason}`,

  testScreen: "Test screen",
  testColours: Object.freeze(["Red", "Green", "Blue", "Yellow", "White", "Grey", "Slate"]),
  testButtons: Object.freeze(["UP", "DOWN", "RESTART", "RESET"]),
  pressed: "pressed",
  open: "open",
  testHint: "Hold ▲ and ▼ for the menu",

  previous: "previous",
  next: "next",
  choose: "choose",

  damagedSave: (name: string) => `The save "${name}" is damaged`,
  newerSave: "Not saved: a newer version made this save",
  storeRefused: "Not saved: storage is full or read-only",
});
