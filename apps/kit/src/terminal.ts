export { positiveNumber, seed, wholeNumber } from "./terminal/arguments";
export { readUserFile, readUserText, writeUserFile } from "./terminal/files";
export { print, printable, styled, warn } from "./terminal/output";
export { runApp, UsageError } from "./terminal/program";
export { type ProgressBar, progressBar } from "./terminal/progress";
export { openPrompt, type Prompt } from "./terminal/prompt";
export { answerJob, runJob } from "./terminal/worker";
