import type Bitmap from "commodetto/Bitmap";
import { Application, Container, Content, Skin, Texture } from "piu/MC";
import { CrowdSize } from "../../guest/crowd.js";
import { figureIn, groundIn } from "./bitmaps.js";
import { Asset, type Contender, type Panel, Size } from "./contest.js";

/** Gives what a board's timer would call. `lists` are Piu's buffers, in bytes: each is about the least that works. */
function open(panel: Panel, skin: Skin, contents: Content[], lists: Record<string, number>): () => void {
  Object.assign(globalThis, { screen: panel });
  new Application(null, { skin, contents, pixels: Size.Buffer, touchCount: 0, ...lists });
  return () => panel.context?.onIdle();
}

function box(width: number, height: number, skin: Skin, left = 0, top = 0): Content {
  return new Content(null, { left, top, width, height, skin });
}

function picture(width: number, height: number, colours: Bitmap, mask?: Bitmap): Skin {
  return new Skin({ texture: new Texture(null, mask, colours), width, height });
}

/** A content for each thing on the screen. Piu works out what to repaint. */
export const PIU = Object.freeze<Contender>({
  squash(rules, panel) {
    const paddle = box(Size.PaddleWidth, Size.PaddleHeight, new Skin({ fill: "#ffff00" }), Size.PaddleX);
    const ball = box(Size.Ball, Size.Ball, new Skin({ fill: "#ffffff" }));
    const lists = { displayListLength: 128, commandListLength: 256, regionLength: 128 };
    const update = open(panel, new Skin({ fill: "#0000ff" }), [paddle, ball], lists);
    let paddleY = 0;
    let ballX = 0;
    let ballY = 0;
    return () => {
      const paddleDy = ((rules.paddleY + 1) >> 1) - paddleY;
      const dx = ((rules.ballX + 1) >> 1) - ballX;
      const dy = ((rules.ballY + 1) >> 1) - ballY;
      if (paddleDy !== 0) paddle.moveBy(0, paddleDy);
      ball.moveBy(dx, dy);
      paddleY += paddleDy;
      ballX += dx;
      ballY += dy;
      update();
    };
  },

  crowd(crowd, panel, assets) {
    const { colours, mask } = figureIn(assets, Asset.Walker, Size.Walker);
    const figure = picture(Size.Walker, Size.Walker, colours, mask);
    const green = new Skin({ fill: "#00ff00" });
    const red = new Skin({ fill: "#ff0000" });
    const shown = crowd.walkers.map(({ x, y, health }) => {
      const bar = box(Size.Walker, Size.Bar, green);
      const contents = [
        box(Size.Walker, Size.Bar, red),
        bar,
        box(Size.Walker, Size.Walker, figure, 0, Size.Bar),
      ];
      const place = { left: x >> 1, top: y >> 1, width: Size.Walker, height: Size.Bar + Size.Walker };
      return { x, y, health, bar, unit: new Container(null, { ...place, contents }) };
    });
    const lists = { displayListLength: 8192, commandListLength: 8192, regionLength: 2048 };
    const units = shown.map(({ unit }) => unit);
    const update = open(panel, picture(Size.Width, Size.Height, groundIn(assets)), units, lists);
    return () => {
      for (let index = crowd.turn; index < CrowdSize.Walkers; index += CrowdSize.Turns) {
        const now = crowd.walkers[index];
        const before = shown[index];
        before.unit.moveBy((now.x - before.x) >> 1, (now.y - before.y) >> 1);
        if (now.health !== before.health) before.bar.width = now.health >> 1;
        before.x = now.x;
        before.y = now.y;
        before.health = now.health;
      }
      update();
    };
  },

  swarm({ bees, bubbles }, panel, assets) {
    const kinds = [bees, bubbles].map((group) => {
      const { colours, mask } = figureIn(assets, group === bees ? Asset.Bee : Asset.Bubble, Size.Insect);
      const skin = picture(Size.Insect, Size.Insect, colours, mask);
      const contents = Array.from(group.x, () => box(Size.Insect, Size.Insect, skin));
      return { group, contents, shownX: new Int16Array(group.max), shownY: new Int16Array(group.max) };
    });
    const lists = { displayListLength: 16384, commandListLength: 16384, regionLength: 8192 };
    const insects = kinds.flatMap(({ contents }) => contents);
    const update = open(panel, new Skin({ fill: "#000055" }), insects, lists);
    return () => {
      for (const { group, contents, shownX, shownY } of kinds) {
        for (let member = 0; member < group.max; member++) {
          // An empty slot waits beside the screen.
          const x = group.serials[member] ? (group.x[member] >> 1) - Size.Insect / 2 : -Size.Insect;
          const y = (group.y[member] >> 1) - Size.Insect / 2;
          if (x === shownX[member] && y === shownY[member]) continue;
          contents[member].moveBy(x - shownX[member], y - shownY[member]);
          shownX[member] = x;
          shownY[member] = y;
        }
      }
      update();
    };
  },
});
