// Plays a plan for `quadcade bench`, and writes a record for each frame.

import type { Runner } from "../../engines/xs/guest/runner.js";
import type { Plan } from "./bench-plan.js";
import { Recorder } from "./bench-recorder.js";
import { consoleSubject, crowdSubject, firmwareSubject } from "./bench-subjects.js";

const SUBJECTS = Object.freeze({ console: consoleSubject, firmware: firmwareSubject, crowd: crowdSubject });

export default function main(runner: Runner<Plan>): () => boolean {
  const { steps, profile } = runner.data;
  const recorder = new Recorder(runner);
  const subject = SUBJECTS[runner.data.subject](recorder, runner);
  let at = 0;
  return () => {
    if (at === 0) recorder.measure(true);
    const step = steps[at++];
    if (!step) {
      if (profile) runner.logProfile();
    } else if (step.kind === "wait") subject.wait(step.ms);
    else if (step.kind === "measure") recorder.measure(step.on);
    else subject.apply(step);
    return step !== undefined;
  };
}
