import { basename, dirname, resolve, sep } from "node:path";
import junit from "junit-report-builder";
import { writeOutput } from "../../files/files.js";
import { sum } from "../../sum.js";
import { visible, visibleLines } from "../../wording.js";
import { figuresText, type Result } from "./result.js";

export interface Suite {
  readonly target: string;
  readonly results: readonly Result[];
  /** What the target said of itself. */
  readonly properties: Readonly<Record<string, string | undefined>>;
  readonly notes: readonly string[];
}

export function junitWriter(path: string): (suites: readonly Suite[]) => void {
  return (suites) => writeOutput(path, junitXml(suites));
}

function junitXml(suites: readonly Suite[]): string {
  // The package exports the builder itself, though its typings put it under `default`.
  const builder = (junit as unknown as typeof junit.default).newBuilder();
  for (const { target, results, properties, notes } of suites) {
    const total = sum(results, ({ seconds = 0 }) => seconds);
    const suite = builder
      .testSuite()
      .name(visible(`quadcade on ${target}`))
      .time(Number(total.toFixed(3)));
    for (const [name, value] of Object.entries(properties)) if (value) suite.property(name, visible(value));
    for (const note of notes) suite.property("note", visible(note));

    for (const { path, status, message = "", seconds = 0, figures = {}, log = [], picture } of results) {
      const test = suite
        .testCase()
        .className(visible(folderOf(path)))
        .name(visible(path))
        .time(Number(seconds.toFixed(3)));
      for (const [label, value] of Object.entries(figures))
        test.property(visible(label), visible(`${value}`));
      if (status === "failed") test.failure(visibleLines(message));
      else if (status === "error") test.error(visibleLines(message));
      else if (status === "skipped") test.skipped();
      // Many viewers show no properties. Jenkins and GitLab show an attachment that is marked so.
      const output = [
        ...log.map((line) => line.replaceAll("[[ATTACHMENT|", "[[ ATTACHMENT|")),
        figuresText(figures),
        picture && `[[ATTACHMENT|${picture}]]`,
      ].filter((line): line is string => Boolean(line));
      if (output.length > 0) test.standardOutput(forCdata(output.map(visible).join("\n")));
    }
  }
  return builder.build();
}

/** As it was given, so that two students' `tests` folders stay apart. */
function folderOf(path: string): string {
  const folder = dirname(path);
  return folder === "." ? basename(resolve()) : folder.replaceAll(sep, "/");
}

/** `]]>` would end a CDATA section. The library splits the section at the first one, and at no other. */
function forCdata(text: string): string {
  let count = 0;
  return text.replaceAll("]]>", (end) => (count++ === 0 ? end : "]]]]><![CDATA[>"));
}
