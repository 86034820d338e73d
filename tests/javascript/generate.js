// Writes random programs that end. Every variable holds a number, and `note` records whatever else a program makes.
import { Random } from "#src/console/random.js";

/** XS's stack is small, and cutting makes each call deeper. */
const MAX_CALL_DEPTH = 2;

/** The pieces of a longer program may fill the heap. */
const MAX_LENGTH = 8000;

const HEADING = `
const notes = [];
let hash = 0;
// Past 2 ** 53, XS may write more digits than it needs: 1e23 as 9.999999999999999e+22. The value is the same.
const exact = (_, n) => (typeof n === "number" && Math.abs(n) > 2 ** 53 ? n.toString(16).slice(0, 16) + Math.log2(Math.abs(n)) : n);
function note(given) {
  const value = exact("", given);
  const text = typeof value === "object" ? JSON.stringify(value, exact) : Object.is(value, -0) ? "-0" : String(value);
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  if (notes.length < 60) notes.push(text.slice(0, 40));
  return text.length;
}
const tag = (parts, ...values) => note([parts, parts.raw, values]);
const whole = (n) => Math.abs(n | 0) % 5;
class Blocked extends Error { constructor(n) { super("at " + n); this.name = "Blocked"; } }
const why = (error) => note(error instanceof Blocked ? String(error) : error instanceof Error ? error.name : error);
`;

const NUMBERS =
  "0 1 2 3 7 0.5 2.5 0.1 1.005 255 1e21 1e-7 123456.789 2147483647 4294967296 (-1) (-0.5) (-4)".split(" ");
const UNARY =
  `sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 cbrt sqrt
  round floor ceil trunc sign abs fround clz32`.split(/\s+/);
const OPERATORS = "+ - * * / % & | ^ << >> >>> && || ??".split(" ");
const TEXTS = [
  '"Œuf €"',
  '"a-b.c"',
  '"ÿß"',
  '""',
  "String.fromCodePoint(0x1f3b2, 97)",
  "String.fromCharCode(0xd83c, 0xdfb2)",
];
const PATTERNS = [/[\w-.]+/g, /./gu, /[^a]/gu, /(?<first>\w)(.)?/g, /\S/gi, "/a{|]|\\1/g"];

/** Each gives an expression. `n` writes a number, and `pick` chooses. */
const LIBRARY_CALLS = [
  (n) => `(${n()}).toFixed(whole(${n()}))`,
  (n) => `(${n()}).toPrecision(1 + whole(${n()}))`,
  (n) => `(${n()}).toExponential(whole(${n()}))`,
  (n, pick) => `(${n()} % 1e9).toString(${pick([2, 3, 16, 36])})`,
  (n) => `parseInt(${n()}) + parseFloat(\`\${${n()}}px\`)`,
  (n, pick) =>
    `[${n()}, ${n()}, 2, ${n()}, 2, , 1].sort((a, b) => (note([a, b]), ${pick(["a - b", "a > b", "a >= b ? -1 : 1", n()])}))`,
  (n) => `((all) => [all.next(), all.next(), all.next()])(new Set([${n()}, ${n()}]).entries())`,
  (n) => `[...new Map([[${n()}, 1], [${n()}, 2]])]`,
  (n, pick) =>
    `((text) => [text.length, [...text], text.codePointAt(whole(${n()})), text.toUpperCase()])(${pick(TEXTS)} + ${pick(TEXTS)})`,
  (n, pick) => `JSON.parse(JSON.stringify((${pick(TEXTS)} + ${pick(TEXTS)}).slice(whole(${n()}))))`,
  (_, pick) =>
    `[...(${pick(TEXTS)} + ${pick(TEXTS)}).matchAll(${pick(PATTERNS)})].map((match) => [match, match.index])`,
  (n) => `tag\`a\\n\${${n()}}\\u20ac\${${n()}}\``,
  (n) =>
    `((thing) => (thing.valueOf = () => ${n()}, thing.toString = () => "it", [thing * 2, \`\${thing}\`]))({})`,
  (n) => `((list) => (list.find = ${n()}, Object.entries(list)))([1])`,
];

/** A game's top level and the body of its `start`, which between them fill `notes` and `hash`. */
export function generate(seed) {
  for (const writer = new Writer(seed); ; ) {
    const scope = { variables: [], functions: [], rank: MAX_CALL_DEPTH + 1, depth: 0, jumps: [] };
    const topLevel = writer.statements(scope, 4, { isTopLevel: true });
    const start = writer.statements(scope, 7);
    if (topLevel.length + start.length <= MAX_LENGTH) return { topLevel: HEADING + topLevel, start };
  }
}

class Writer {
  #random;
  #count = 0;

  constructor(seed) {
    this.#random = new Random(seed);
  }

  #pick = (choices) => choices[this.#random.below(choices.length)];
  #name = (prefix) => `${prefix}${this.#count++}`;

  /** Adds what it declares to `scope`. */
  statements(scope, count, options = {}) {
    scope.variables = [...scope.variables];
    scope.functions = [...scope.functions];
    const lines = [];
    // The bundler makes a top level's variables `var`. Elsewhere, one may be read too early.
    const late = !options.isTopLevel && this.#random.below(3) === 0 && this.#name("late");
    if (late)
      lines.push(
        `function ${late}Read() { return ${late}; } try { note(${late}Read()); } catch (error) { why(error); }`,
      );
    for (let at = 0; at < count; at++)
      lines.push(this.#random.below(5) < 2 ? this.#declaration(scope) : this.#statement(scope));
    if (late) lines.push(`let ${late} = ${this.#number(scope)}; note(${late}Read());`);
    for (const { name } of scope.variables.slice(-3)) lines.push(`note(${name});`);
    return lines.join("\n");
  }

  #block(scope, changes = {}) {
    const inner = { ...scope, depth: scope.depth + 1, ...changes };
    // Hides an outer variable.
    const hidden = this.#random.below(4) === 0 && this.#pick([...scope.variables, undefined]);
    const hiding =
      hidden && !hidden.name.includes(".") && !changes.isBody
        ? `let ${hidden.name} = ${this.#pick(NUMBERS)};`
        : "";
    return `{ ${hiding} ${this.statements(inner, 1 + this.#random.below(inner.depth > 2 ? 1 : 3))} ${changes.end?.(inner) ?? ""} }`;
  }

  /** The parameters and the body of a function that returns a number. */
  #function(scope, { arrow = "", own = [], ...changes } = {}) {
    const [first, second] = [this.#name("p"), this.#name("p")];
    const variables = [...scope.variables.filter(({ name }) => arrow || !name.includes(".")), ...own];
    const parameters = this.#pick([`${first}, ${second}`, `${first}, ${second} = ${first} + 1`]);
    const body = this.#block(scope, {
      variables: [...variables, { name: first, writable: true }, { name: second, writable: true }],
      rank: scope.rank - 1,
      jumps: ["return 4;"],
      isBody: true,
      isGenerator: false,
      end: (inner) => `return ${this.#number(inner)};`,
      ...changes,
    });
    return `(${parameters}) ${arrow} ${body}`;
  }

  #declaration(scope) {
    const name = this.#name("v");
    const n = () => this.#number(scope);
    const variable = (text, writable) => {
      scope.variables.push({ name, writable });
      return text;
    };
    const callable = (text, call = (a, b) => `${name}(${a}, ${b})`) => {
      scope.functions.push({ call, rank: scope.rank - 1 });
      return `${text} ${this.#attempt(`note(${call(n(), n())});`)}`;
    };
    const plain = [
      () => variable(`let ${name} = ${n()};`, true),
      () => variable(`const ${name} = ${n()};`, false),
      () => variable(`var ${name} = ${n()};`, true),
      () => variable(`let { a: [${name} = ${n()}] } = { a: [${this.#pick(["", "1"])}] };`, true),
    ];
    const functions = [
      () => callable(`function ${name}${this.#function(scope)} note([${name}.name, ${name}.length]);`),
      () => callable(`const ${name} = ${this.#function(scope, { arrow: "=>" })};`),
      () =>
        callable(
          `const ${name} = function ${name}Self${this.#function(scope, { end: () => `return +(${name}Self === ${name});` })};`,
        ),
      () =>
        callable(
          `function* ${name}${this.#function(scope, { isGenerator: true })}`,
          (a, b) => `note([...${name}(${a}, ${b})])`,
        ),
      () => callable(this.#classes(scope, name), (a, b) => `new ${name}(${a}, 1).run(${b}, 2)`),
    ];
    return this.#pick(scope.rank > 1 && scope.depth < 3 ? [...plain, ...functions] : plain)();
  }

  #classes(scope, name) {
    const own = ["this.#hidden", "this.shown", "this.value"].map((each) => ({ name: each, writable: true }));
    const inner = {
      ...scope,
      depth: scope.depth + 1,
      variables: scope.variables.filter((each) => !each.name.includes(".")),
    };
    const early = { ...inner, rank: scope.rank - 1, jumps: [], isGenerator: false };
    return `class ${name}Base { shown = 1; constructor(n) { this.shown = n; } run(n) { return n + this.shown; } }
      class ${name} extends ${name}Base {
        #hidden = 3; static made = 0;
        constructor(n) { ${this.#block(early)} super(n); ${this.#block({ ...early, variables: [...early.variables, ...own] })} note([++${name}.made, (this.value = 4), this.constructor.name]); }
        get value() { return this.#hidden + 1; }
        set value(n) { this.#hidden = n / 2; }
        run${this.#function(inner, { own, end: (last) => `return super.run(${this.#number(last)});` })}
      }`;
  }

  #attempt(code) {
    return `try { ${code} } catch (error) { why(error); }`;
  }

  #statement(scope) {
    const n = () => this.#number(scope);
    const block = (changes) => this.#block(scope, { isBody: false, ...changes });
    const name = this.#name("i");
    const turn = {
      variables: [...scope.variables, { name }],
      jumps: [...scope.jumps, "break;", "continue;"],
    };
    const simple = [
      () => `note(${n()});`,
      () => `${this.#assignment(scope)}; ${this.#assignment(scope)};`,
      () => `${this.#assignment(scope)};`,
      () => `note(${this.#pick(LIBRARY_CALLS)(n, this.#pick)});`,
      () => `if (${n()} > 2) ${this.#pick([...scope.jumps, ";"])}`,
      () => (scope.isGenerator ? `yield ${n()}; yield* [${n()}];` : `${this.#assignment(scope)};`),
    ];
    const compound = [
      () => `if (${n()} > ${n()}) ${block()} else if (${n()}) ${block()}`,
      () => `for (let ${name} = 0; ${name} < 2; ${name}++) ${block(turn)}`,
      () =>
        `${name}: for (const ${name} of [${n()}, 1]) ${block({ ...turn, jumps: [...turn.jumps, `continue ${name};`] })}`,
      () => `switch (whole(${n()})) { case 0: ${block()} case 1: ${block()} break; default: ${block()} }`,
      () =>
        `try ${block({ jumps: [...scope.jumps, `throw new Blocked(1);`, `throw "oops";`], end: () => "if (hash & 1) throw 5;" })} catch (error) { why(error); } finally ${block({ jumps: [] })}`,
      () =>
        `{ const kept = []; for (let ${name} = 0; ${name} < 2; ${name}++) { ${this.#assignment(scope)}; kept.push(() => ${name} + ${n()}); } note(kept.map((read) => read())); }`,
      () => (scope.rank > 1 ? `note([1, 2].map(${this.#function(scope, { arrow: "=>" })}));` : ";"),
    ];
    return this.#pick(scope.depth < 3 ? [...simple, ...compound] : simple)();
  }

  #assignment(scope, depth = 0) {
    const { name } = this.#pick([
      ...scope.variables.filter(({ writable }) => writable).slice(-6),
      { name: "hash" },
    ]);
    if (name === "hash") return "hash ^= 1";
    return this.#pick([
      `${name}++`,
      `${name} ${this.#pick(["=", "+=", "*=", "||="])} ${this.#number(scope, depth + 1)}`,
    ]);
  }

  #number(scope, depth = 0) {
    const n = () => this.#number(scope, depth + 1);
    const variable = () => this.#pick(scope.variables.slice(-8))?.name;
    if (depth > 1 + this.#random.below(2) || this.#random.below(4) === 0)
      return scope.variables.length > 0 && this.#random.below(3) > 0 ? variable() : this.#pick(NUMBERS);
    const callable = scope.functions.filter(({ rank }) => rank < scope.rank);
    return this.#pick([
      () => `(${n()} ${this.#pick(OPERATORS)} ${n()})`,
      () => `(${n()} ${this.#pick(OPERATORS)} ${n()})`,
      () => `(${n()} < ${n()} ? ${n()} : -${n()})`,
      () => `Math.${this.#pick(UNARY)}(${n()})`,
      () => `Math.${this.#pick(["atan2", "pow", "hypot", "max", "min", "imul"])}(${n()}, ${n()})`,
      () => `(whole(${n()}) ** whole(${n()}))`,
      () => `(${this.#assignment(scope, depth)})`,
      () => (callable.length > 0 && scope.depth < 2 ? this.#pick(callable).call(n(), n()) : n()),
    ])();
  }
}
