// Sums Vitest's JSON reports in the folder given first. The other arguments name the steps that failed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [folder = ".", ...failedSteps] = process.argv.slice(2);
const reports = readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), "utf8")));
const passed = reports.reduce((sum, report) => sum + report.numPassedTests, 0);
const failedTests = reports.reduce((sum, report) => sum + report.numFailedTests, 0);
// A step that failed without a failing test, such as the linter, counts as one failure.
const explainedSteps = reports.filter((report) => report.numFailedTests > 0).length;
const failed = failedTests + Math.max(0, failedSteps.length - explainedSteps);

for (const step of failedSteps) console.log(`Failed: ${step}`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 && passed > 0 ? 0 : 1;
