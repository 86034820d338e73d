import assert from "node:assert/strict";
import fc from "fast-check";
import { lazyList } from "#src/console/lazy-list.js";
import { fieldAt, meets } from "#src/link/fields.js";
import { FrameKind, PayloadBytes } from "#src/link/frames.js";
import { LinkServer } from "#src/link/link-server.js";
import { MAX_RECORDS } from "#src/link/messages.js";
import { Pages } from "#src/link/pages.js";
import { builtInGames } from "../../support/built-in-games.js";
import { RawHost } from "../../support/link.js";

function connect(extras = {}) {
  const host = new RawHost((bytes) => server.receive(bytes));
  const target = {
    name: "test",
    games: builtInGames(Buffer.from("123456789")),
    speaker: { tone() {} },
    ...extras,
  };
  const server = new LinkServer(target, (bytes) => host.receive(bytes));
  return host;
}

function begun(extras) {
  const host = connect(extras);
  host.send(FrameKind.Hello);
  host.ask({ kind: "begin" });
  return host;
}

const ballX = (host) => host.ask({ kind: "state", path: "ball.x" }).value;

describe("the link's server", () => {
  it("answers hello with its version and its name, and then tells each game's content by its checksum", () => {
    const host = connect();
    const { kind, text } = host.send(FrameKind.Hello);
    assert.equal(kind, FrameKind.Welcome);
    assert.deepEqual(JSON.parse(text), { protocol: 2, name: "test" });
    assert.deepEqual(host.ask({ kind: "about" }).games, [
      { name: "squash" },
      { name: "bowling" },
      { name: "tower-defense", content: 0xcbf43926 },
    ]);
  });

  it("answers a repeated request again without applying it again", () => {
    const host = begun();
    host.ask({ kind: "tap", button: "restart" });
    const first = host.send(FrameKind.Request, '{"kind":"wait","ms":100}');
    assert.deepEqual(host.send(FrameKind.Request, '{"kind":"wait","ms":100}', host.sequence), first);
    assert.equal(ballX(host), 26);
  });

  it("tells a reboot from a session that has ended", () => {
    assert.deepEqual(connect().ask({ kind: "state" }), { reason: "rebooted" });
    const host = begun();
    assert.equal(host.ask({ kind: "end" }), null);
    assert.deepEqual(host.ask({ kind: "state" }), { reason: "closed" });
  });

  it("reports a damaged frame during a session, and only then", () => {
    const host = begun();
    const damage = () => {
      host.answers.length = 0;
      host.write(Buffer.from("\xc0Qdamaged\xc0", "latin1"));
      return host.answers[0]?.kind;
    };
    assert.equal(damage(), FrameKind.Damaged);
    host.ask({ kind: "end" });
    assert.equal(damage(), undefined);
  });

  it("does not answer its own echo", () => {
    assert.equal(begun().send(FrameKind.Reply, "null"), undefined);
  });

  it("shows 60 frames for a second of game time, however the waits are cut", () => {
    let frames = 0;
    const host = begun({ display: { show: () => frames++ } });
    for (const ms of [1, 15, 7, 477, 500]) host.ask({ kind: "wait", ms });
    assert.equal(frames, 60);
  });

  it("stops a wait at the first 10 ms step at which its condition holds", () => {
    const host = begun();
    host.ask({ kind: "tap", button: "restart" });
    host.ask({ kind: "wait", ms: 3 });
    const until = { path: "score", value: 1 };
    assert.deepEqual(host.ask({ kind: "wait", ms: 5000, until }), { ms: 1980, held: true });
    assert.deepEqual(host.ask({ kind: "wait", ms: 5000, until }), { ms: 0, held: true });
  });

  it("reports an exception in one page, and carries on", () => {
    const show = () => assert.fail(`broken ${"été ".repeat(1000)}`);
    const host = begun({ display: { show } });
    const { reason, detail } = host.ask({ kind: "scene" });
    assert.equal(reason, "exception");
    assert.match(detail, /broken (été )+…$/);
    assert.equal(ballX(host), 1);
  });

  it("refuses a request without end, and more records than a board has room for", () => {
    const host = begun();
    const kinds = Array.from({ length: 19 }, () => host.send(FrameKind.Part, "x".repeat(112)).kind);
    assert.deepEqual(kinds, [...Array(18).fill(FrameKind.Page), FrameKind.Refused]);
    for (let at = 0; at < MAX_RECORDS; at++)
      assert.equal(host.ask({ kind: "store", name: `r${at}`, record: "x" }), null);
    assert.equal(host.ask({ kind: "store", name: "more", record: "x" }).reason, "full");
  });

  it("answers sound frames of any content, and then serves the next scenario", () => {
    const kinds = [
      "begin",
      "wait",
      "tap",
      "game",
      "seed",
      "store",
      "click",
      "key",
      "state",
      "record",
      "art",
      "end",
    ];
    const fields = [
      "ms",
      "until",
      "button",
      "name",
      "seed",
      "record",
      "x",
      "key",
      "path",
      "wired",
      "realtime",
    ];
    const request = fc
      .tuple(
        fc.constantFrom(...kinds),
        fc.dictionary(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 1 }), { maxKeys: 2 }),
      )
      .map(([kind, rest]) => JSON.stringify({ kind, ...rest }));
    const frameKind = fc.constantFrom(
      FrameKind.Request,
      FrameKind.Request,
      FrameKind.Part,
      FrameKind.Next,
      0,
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(frameKind, fc.oneof(request, fc.string())), { size: "medium" }),
        (frames) => {
          const host = begun();
          for (const [kind, text] of frames) assert.ok(host.send(kind, text.slice(0, PayloadBytes.ToTarget)));
          host.send(FrameKind.Hello);
          host.ask({ kind: "begin" });
          assert.equal(ballX(host), 1);
        },
      ),
    );
  });
});

describe("a service on the link", () => {
  it("gets its requests with their bytes, adds to the hello, and hears of the session's end", () => {
    let ends = 0;
    const service = {
      kinds: ["sum"],
      serve: ({ start }, outcome, bytes) => outcome.reply(bytes.reduce((sum, byte) => sum + byte, start)),
      hello: () => ({ adds: true }),
      end: () => ends++,
    };
    const host = connect({ services: [service] });
    host.send(FrameKind.Hello);
    const { kinds, adds, games } = host.ask({ kind: "about" });
    assert.deepEqual([kinds.at(-1), adds, games[0]], ["sum", true, { name: "squash" }]);
    assert.equal(host.send(FrameKind.Request, '{"kind":"sum","start":1}\0\0\xc0\xff').text, "448");
    host.ask({ kind: "end" });
    assert.equal(ends, 2);
  });
});

describe("a field of the state", () => {
  it("is found in a lazy list by making one item", () => {
    const made = [];
    const state = { list: lazyList(3, (index) => ({ hp: made.push(index) })) };
    const paths = ["list.length", "list.2.hp", "list.3", "list.02", "list.-1", "list.at"];
    assert.deepEqual(
      paths.map((path) => fieldAt(state, path)),
      [3, 1, ...Array(4).fill(undefined)],
    );
    assert.deepEqual(made, [2]);
    assert.ok(meets(lazyList(2, String), { value: ["0", "1"] }));
  });

  it("meets a comparison only as a number, and when missing meets only absent", () => {
    const tests = [undefined, "!=", "<", "<=", ">", ">=", "absent", "present"];
    const met = (actual) => tests.filter((test) => meets(actual, { test, value: 3 }));
    assert.deepEqual(met(2), ["!=", "<", "<=", "present"]);
    assert.deepEqual(met(3), [undefined, "<=", ">=", "present"]);
    assert.deepEqual(met(4), ["!=", ">", ">=", "present"]);
    for (const other of ["4", null]) assert.deepEqual(met(other), ["!=", "present"]);
    assert.deepEqual(met(undefined), ["absent"]);
  });
});

describe("a paged reply", () => {
  it("makes no more of a lazy list than its page holds", () => {
    let made = 0;
    const pages = new Pages();
    pages.start({ list: lazyList(10_000, () => ({ serial: made++ })) });
    assert.match(Buffer.from(pages.next()).toString(), /^{"list":\[{"serial":0},/);
    assert.ok(made < 50);
  });

  it("is ASCII in pages of at most 512 bytes, and reads back as it was", () => {
    const long = fc.string({ unit: "binary", maxLength: 2000, size: "max" });
    fc.assert(
      fc.property(fc.oneof(long, fc.array(fc.anything({ stringUnit: "binary" }))), (value) => {
        const pages = new Pages();
        pages.start(value);
        const sent = [];
        do sent.push(pages.next());
        while (pages.more);
        assert.ok(
          sent.every((page) => page.length <= PayloadBytes.ToHost && page.every((byte) => byte < 0x7f)),
        );
        assert.equal(JSON.stringify(JSON.parse(Buffer.concat(sent))), JSON.stringify(value));
      }),
    );
  });
});
