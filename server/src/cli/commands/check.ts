import { resolve } from 'node:path';
import type { Severity } from '../../core/finding';
import { counted, listed } from '../../core/text';
import { isDatabase, LibraryError, readText, writeAtomic } from '../../library';
import type { Service } from '../../service';
import { Declined } from '../../service/host';
import type { Diagnostic, Report } from '../../service/types';
import { verdictWords } from '../../service/views/verdict';
import { diagnosticGithub, diagnosticJson, diagnosticText } from '../diagnostics';
import { complain, EXIT, explainFailure, inert, SEVERITY_PAINT, type Status, VERDICT_PAINT, writeJson, writeLines } from '../output';
import { bytesIn, filesIn } from '../paths';
import { type CommonOptions, serviceFor } from '../session';
import { verdictTally } from '../tree';

interface Options extends CommonOptions {
  readonly fix?: boolean;
  readonly strict?: boolean;
}

interface Checked extends Omit<Report, 'text'> {
  readonly file: string;
}

/** A shorter check is over before tuning pays. The build's own is one of those: bytecode saved after tuning would not load. */
const LONG_CHECK_BYTES = 50_000;

const NOUNS: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', information: 'note', hint: 'hint' };

async function fix(service: Service, file: string): Promise<void> {
  const path = resolve(file);
  if (await isDatabase(path))
    return complain(`${file} is a card database, which --fix never changes. "fizzle import" makes a copy that it can.`);
  const { text, fixed } = await service.fixAll(path);
  if (fixed === 0) return;
  const mark = (await readText(path)).startsWith('\ufeff') ? '\ufeff' : '';
  await writeAtomic(path, mark + text);
  complain(`Fixed ${counted(fixed, 'problem')} in ${file}.`);
}

/** A `.fizzle` file that is there but is not text is a fault in that file, like any other, and not a failure to run. */
async function reportOn(service: Service, file: string, options: Options): Promise<Report> {
  try {
    if (options.fix) await fix(service, file);
    return await service.check(resolve(file));
  } catch (error) {
    if (!(error instanceof Declined) || !(await isNotText(resolve(file)))) throw error;
    const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
    return { text: '', scenarios: [], diagnostics: [{ range, severity: 'error', code: 'syntax', message: error.message, related: [] }] };
  }
}

async function isNotText(path: string): Promise<boolean> {
  return (
    !(await isDatabase(path)) &&
    readText(path).then(
      () => false,
      (error: unknown) => error instanceof TypeError,
    )
  );
}

function textOf(service: Service, file: string, report: Report): string[] {
  const path = resolve(file);
  const lines = new Map<string, readonly string[]>();
  const linesOf = (wanted: string): readonly string[] => {
    if (!lines.has(wanted)) lines.set(wanted, (wanted === path ? report.text : service.textOf(wanted))?.split(/\r\n|[\r\n]/) ?? []);
    return lines.get(wanted) ?? [];
  };
  const unsure = report.scenarios.filter(({ verdict, assumed }) => verdict === 'unknown' || assumed.length > 0);
  return [
    ...report.diagnostics.flatMap((diagnostic) => diagnosticText(diagnostic, { name: file, path, linesOf })),
    ...unsure.flatMap((scenario) => [
      `${inert(file)}:${scenario.range.start.line + 1}: ${VERDICT_PAINT[scenario.verdict](inert(verdictWords(scenario)))}: ${inert(scenario.title)}`,
      '',
    ]),
  ];
}

function summaryOf(results: readonly Checked[]): string {
  const diagnostics = results.flatMap((result) => result.diagnostics);
  const scenarios = results.flatMap((result) => result.scenarios);
  const counts = (Object.keys(NOUNS) as Severity[]).flatMap((severity) => {
    const { length } = diagnostics.filter((diagnostic) => diagnostic.severity === severity);
    return length > 0 ? SEVERITY_PAINT[severity](counted(length, NOUNS[severity])) : [];
  });
  return [
    `Checked ${counted(results.length, 'file')}: ${listed(counts) || 'no problems'}.`,
    ...(scenarios.length > 0 ? [`${verdictTally(scenarios)}.`] : []),
  ].join(' ');
}

function jsonOf(results: readonly Checked[]): object {
  return {
    diagnostics: results.flatMap(({ file, diagnostics }) => diagnostics.map((diagnostic) => diagnosticJson(diagnostic, file))),
    scenarios: results.flatMap(({ file, scenarios }) =>
      scenarios.map(({ range, title, verdict, assumed }) => ({
        file,
        line: range.start.line + 1,
        title,
        verdict,
        assumed: assumed.length > 0 ? assumed : undefined,
      })),
    ),
  };
}

function fails({ diagnostics, scenarios }: Checked, strict = false): boolean {
  const counts = ({ severity }: Diagnostic): boolean => severity === 'error' || (strict && severity === 'warning');
  return diagnostics.some(counts) || scenarios.some(({ verdict }) => verdict === 'failed' || (strict && verdict === 'unknown'));
}

export async function main(paths: readonly string[], options: Options): Promise<Status> {
  const files = filesIn(paths);
  if (bytesIn(files) > LONG_CHECK_BYTES) (await import('../../lsp/tuning')).optimiseSparingly();
  const service = await serviceFor(files, options);
  const results: Checked[] = [];
  for (const file of files) {
    try {
      const report = await reportOn(service, file, options);
      results.push({ file, diagnostics: report.diagnostics, scenarios: report.scenarios });
      if (options.format === 'github') await writeLines(report.diagnostics.map((diagnostic) => diagnosticGithub(diagnostic, file)));
      if (options.format === 'text') await writeLines(textOf(service, file, report));
    } catch (error) {
      // One unreadable file does not hide the others.
      if (!(error instanceof Declined || error instanceof LibraryError)) throw error;
      explainFailure(error);
    }
    service.close(resolve(file));
  }
  if (options.format === 'json') await writeJson(jsonOf(results));
  if (options.format === 'text' && results.length > 0) await writeLines([summaryOf(results)]);
  if (results.length < files.length) return EXIT.couldNotRun;
  return results.some((result) => fails(result, options.strict)) ? EXIT.errors : EXIT.clean;
}
