import { defineGame } from "quadcade";

function f(n) {
  return n ? 1 + f(n - 1) : 0;
}
export default defineGame({
  title: "Deep",
  start() {
    let made = 0;
    return {
      press() {
        made = f(45);
      },
      state: () => ({ made }),
    };
  },
});
