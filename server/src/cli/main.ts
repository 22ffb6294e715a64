import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json';
import { PROFILES } from '../core/profile';
import { complain, explainFailure, EXIT, type Status } from './output';

const PROFILE_NAMES = [...new Set(Object.values(PROFILES).flatMap((profiles) => profiles.map(({ name }) => name)))];

const format = (...others: string[]): Option =>
  new Option('--format <format>', 'how to print the results').choices(['text', 'json', ...others]).default('text');
const repeatable = (flags: string, description: string): Option =>
  new Option(flags, `${description} (repeatable)`).argParser((value, values: string[] = []) => [...values, value]);
const cards = (): Option => repeatable('--cards <database>', 'also look cards up in this file');
const scenario = (): Option => new Option('--scenario <title>', 'only the scenario with this title');

function game(word: string): string {
  const id = word.toLowerCase().replace(/[-!]/g, '');
  if (!Object.hasOwn(PROFILES, id)) throw new InvalidArgumentError('The games are magic and yugioh.');
  return id;
}

/** A command's code is loaded only when it runs, so that each starts quickly. */
function lazily<Subject, Options>(load: () => Promise<{ main(subject: Subject, options: Options): Promise<Status> }>) {
  return async (subject: Subject, options: Options): Promise<void> => {
    process.exitCode = await (await load()).main(subject, options);
  };
}

const program = new Command('fizzle')
  .description('Plays custom Magic and Yu-Gi-Oh! cards by the real rules and flags their timing errors.')
  .version(version)
  .showHelpAfterError('Run it with --help to see what it takes.')
  .addHelpText('after', '\nExit status: 0 clean, 1 errors found, 2 could not run.')
  .exitOverride();

program
  .command('check')
  .description('check .fizzle files, folders, Markdown files and card databases')
  .argument('<path...>')
  .option('--fix', 'apply the fixes that cannot change how a card plays')
  .option('--strict', 'fail on warnings and unknown verdicts too')
  .addOption(format('github'))
  .addOption(cards())
  .action(lazily(() => import('./commands/check')));

program
  .command('run')
  .description("print each scenario's resolved stack")
  .argument('<file>')
  .addOption(scenario())
  .addOption(new Option('--profile <profile>', "play by these rules in place of the file's").choices(PROFILE_NAMES))
  .addOption(format('markdown', 'discord', 'svg'))
  .addOption(cards())
  .action(lazily(() => import('./commands/run')));

program
  .command('read')
  .description('say how each card of a file or database was understood, and sum up the set')
  .argument('<file>')
  .option('--summary', 'print only the summary of the set')
  .addOption(format())
  .addOption(cards())
  .action(lazily(() => import('./commands/read')));

program
  .command('explore')
  .description("write scenarios in which a file's cards miss the timing or fizzle")
  .argument('<file>')
  .option('--card <name>', 'only this card')
  .addOption(format())
  .addOption(cards())
  .action(lazily(() => import('./commands/explore')));

program
  .command('compare')
  .description('play scenarios under each profile of their game, and show where they part')
  .argument('<file>')
  .addOption(scenario())
  .addOption(format())
  .addOption(cards())
  .action(lazily(() => import('./commands/compare')));

program
  .command('share')
  .description('write one page that holds a file, the cards that it names and the playground')
  .argument('<file>')
  .option('-o, --output <file>', 'write it to this file')
  .option('--force', 'overwrite the file if it exists')
  .addOption(new Option('--format <format>', 'the page, its text alone, or a link').choices(['html', 'fizzle', 'link']).default('html'))
  .option('--playground <address>', 'where the playground is published, for a link')
  .addOption(cards())
  .action(lazily(() => import('./commands/share')));

program
  .command('interrupt')
  .description('try answers in every window of each scenario, and show where its line can be stopped')
  .argument('<file>')
  .addOption(repeatable('--with <name>', 'try this card'))
  .option('--deck <file>', 'try the cards of this .ydk file or deck list')
  .addOption(scenario())
  .addOption(format('fizzle'))
  .addOption(cards())
  .action(lazily(() => import('./commands/interrupt')));

program
  .command('import')
  .description('print a card database as .fizzle text')
  .argument('<database>')
  .option('-o, --output <file>', 'write it to this file')
  .option('--force', 'overwrite the file if it exists')
  .action(lazily(() => import('./commands/import')));

program
  .command('download')
  .description('fetch the official cards into your cache')
  .argument('<game>', 'magic or yugioh', game)
  .option('--force', 'fetch them even if they are up to date')
  .action(lazily(() => import('./commands/download')));

program
  .command('lsp')
  .description('start the language server, for any editor')
  .option('--stdio', 'talk over standard input and output (the default)')
  .option('--clientProcessId <pid>', 'stop when this process does')
  .action(async () => (await import('../lsp/node/start')).startInNode());

// A reader such as `head` may close the pipe early. That is no failure, and the status stays what the results make it.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  complain(`Cannot write the results: ${error.message}`);
  process.exit(EXIT.couldNotRun);
});

// The status is set, never exited with, so that output still in a pipe is not lost.
program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) explainFailure(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.clean : EXIT.couldNotRun;
});
