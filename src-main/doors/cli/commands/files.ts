import type { ImportReport } from '../../../../src-shared/contract/files';
import { AppError } from '../../../../src-shared/errors';
import { plural } from '../../../../src-shared/text';
import type { CommandGroup } from '../support/command-group';
import { columns, moreLine } from '../support/output';
import { dueText } from '../support/records';

const ROWS_PREVIEWED = 20;

function previewLines({ sample, added, skipped }: ImportReport): string[] {
  const rows = sample.slice(0, ROWS_PREVIEWED);
  return [
    ...columns(
      rows.map(({ id, priority, due, title, labels, note }) => [
        id ?? '',
        priority ?? '',
        dueText(due),
        [title, labels.map((label) => `#${label}`).join(' '), note].filter(Boolean).join(' · '),
      ]),
    ),
    ...moreLine(added + skipped - rows.length),
  ];
}

export const fileCommands: CommandGroup = (program, { connection, output, caller }) => {
  program
    .command('import <path>')
    .description(
      'preview, or with --yes import, a TODO.md, lists, a checklist, an .eml or another app’s export',
    )
    .option('-y, --yes', 'import it')
    .action(async (path: string, { yes }: { yes?: boolean }) => {
      // An empty path, as from an unset shell variable, must not resolve to the working folder.
      const report = await connection.call(yes ? 'import.run' : 'import.preview', {
        path: path && caller.resolve(path),
      });
      const { format, added, skipped, warnings, counts } = report;
      const workstreams = counts.workstreams > 0 ? ` and ${plural(counts.workstreams, 'workstream')}` : '';
      output.print(report, () => [
        ...(yes ? [] : previewLines(report)),
        ...(report.dateSentence ? [`Date from: “${report.dateSentence}”`] : []),
        ...warnings.map((warning) => `Warning: ${warning}`),
        `${yes ? 'Added' : 'Would add'} ${plural(added - counts.workstreams, 'item')}${workstreams} from ${format}` +
          (skipped > 0 ? `; ${skipped} already here.` : '.'),
      ]);
      if (yes) return;
      // Scripts are promised that every preview exits 3, so that 0 always means an import.
      const hint = added > 0 ? 'Add --yes to import.' : 'This was a preview, and it found no new item.';
      throw new AppError('needs-answer', `Nothing has been imported. ${hint}`);
    });

  program
    .command('export-json <file>')
    .description('write everything to one JSON file that import reads back')
    .action(async (file: string) => {
      const result = await connection.call('export.json', { path: file && caller.resolve(file) });
      output.print(result, () => [`Exported ${plural(result.records, 'record')} to ${result.path}.`]);
    });
};
