// What a user is told about a file in a format that Tend does not read.
import { AppError } from '../../../../src-shared/errors';
import type { Format } from '../../../formats/common/bundle';
import { UnknownFormat } from '../../../formats/common/input-file';
import { NotText } from '../../../platform/text-file';

const AS_CHECKLIST = 'Copy its tasks into a Markdown checklist.';

/** Well-known files, each told by its name or by the start of its text, with the way in that it has. */
const KNOWN: { name?: RegExp; text?: RegExp; advice: string }[] = [
  {
    name: /\.ofocus(?:-\w+)?(?:\.zip)?$/i,
    text: /^"?Task ID"?,"?Type"?,"?Name"?,/,
    advice: 'It looks like an OmniFocus file. Export from OmniFocus as Plain Text, which is TaskPaper.',
  },
  { name: /\.sqlite3?-(?:wal|shm)$/i, advice: 'It belongs to the database beside it. Choose that file.' },
  { name: /\.aar$/i, advice: 'It is an Apple archive. Unpack it on a Mac, and choose what it holds.' },
  {
    name: /\.(?:xlsx?|ods|numbers)$/i,
    advice: 'It is a spreadsheet. Choose the CSV file that the app made.',
  },
  { name: /\.(?:tgz|tar|gz|7z|rar)$/i, advice: 'It is an archive. Unpack it, and choose what it holds.' },
  {
    name: /(?:^|[\\/])tend[^\\/]*\.db$/i,
    advice: 'To go back to one of Tend’s backups, restore it in Settings.',
  },
  {
    name: /\.(?:pst|ost|olm)$/i,
    text: /^"?Subject"?,"?Start Date"?,"?Due Date/,
    advice: `It looks like an export of Outlook or Microsoft To Do. ${AS_CHECKLIST}`,
  },
  {
    text: /^"?Task ID"?,"?Created At"?,|app\.asana\.com/,
    advice: `It looks like an Asana export. ${AS_CHECKLIST}`,
  },
  {
    text: /^"?Card ID"?,"?Card Name|"(?:idBoard|idOrganization)"\s*:/,
    advice: `It looks like a Trello export. ${AS_CHECKLIST}`,
  },
  { name: /[\da-f]{32}(?:_all)?\.csv$/, advice: `It looks like a Notion export. ${AS_CHECKLIST}` },
  { name: /\.(?:org|opml)$/i, advice: `It is an outline. ${AS_CHECKLIST}` },
];

/** Adds what Tend does read to an error about an unknown format. Any other error is returned as it is. */
export function withWhatTendReads(error: unknown, path: string, formats: Format[]): unknown {
  const start = error instanceof UnknownFormat ? error.start : '';
  if (!(error instanceof AppError && (error instanceof UnknownFormat || error.cause instanceof NotText)))
    return error;
  const advice = KNOWN.find(({ name, text }) => name?.test(path) || text?.test(start))?.advice;
  const known = [...formats.map(({ description }) => description), 'an e-mail (.eml)'];
  const message = [error.message, advice, `Tend reads ${new Intl.ListFormat('en-GB').format(known)}.`];
  return new AppError('bad-input', message.filter(Boolean).join(' '), { cause: error });
}
