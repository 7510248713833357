// What the command line says about reminders that may close, are about to, or just have.
import type { CloseQuestion, TodaysCloses } from '../../../../src-shared/contract/sweep';
import type { Connection } from './connection';
import { columns } from './output';
import { dueText } from './records';

/** The questions that finishing these items has raised, as a JSON field and as lines for people. */
export async function closeQuestionsAbout(connection: Connection, items: { id: string }[]) {
  const about = items.map(({ id }) => id);
  const asked = about.length > 0 ? await connection.call('sweep.closeQuestions', { about }) : [];
  return { field: asked.length > 0 ? { closeQuestions: asked } : {}, lines: questionLines(asked) };
}

function questionLines(asked: CloseQuestion[]): string[] {
  const [first, second] = asked;
  if (!first) return [];
  const id = second ? 'ID' : first.reminderId;
  return [
    '',
    second ? 'Close these reminders?' : 'Close this reminder?',
    ...columns(
      asked.map(({ reminderId, dueAt, title, why }) => [reminderId, dueText(dueAt), `${title} · ${why}`]),
    ),
    `Close: tend answer ${id} did-it · Keep open: tend reject ${id}`,
  ];
}

function section(heading: string, rows: { reminderId: string; title: string; why: string }[]): string[] {
  if (rows.length === 0) return [];
  return [
    '',
    heading,
    ...columns(rows.map(({ reminderId, title, why }) => [reminderId, `${title} · ${why}`])),
  ];
}

export const todaysClosesLines = ({ closing, closed }: TodaysCloses): string[] => [
  ...section('Closes tomorrow (Keep open: tend reject ID)', closing),
  ...section('Closed for you (Restore: tend restore ID)', closed),
];
