// An .eml file becomes one reminder with the message linked. It is recognised by its Message-ID rather than by
// an origin, because the same message may have come from the mailbox or been linked to another item.
import type { ImportReport } from '../../../../src-shared/contract/files';
import type { MailFile } from '../../../../src-shared/contract/mail';
import { shorten } from '../../../../src-shared/text';
import type { TaskContext } from '../../../kernel/core/feature';
import { isOpen, ownerOf } from '../../mail/links';
import { readMailFile } from '../../mail/read-file';

function reportOf({ draft, dateNote, linkedTo, inThreadOf }: MailFile, addedId: string | null): ImportReport {
  const each = linkedTo ? 0 : 1;
  const note = linkedTo && 'already here';
  const threadNotes = inThreadOf.map(
    ({ id, title }) =>
      `Its thread is linked to ${id} “${shorten(title, 60)}”. To link it there instead, drop the file on that in the window.`,
  );
  const closedNotes =
    linkedTo && !isOpen(linkedTo)
      ? [`It is linked to ${linkedTo.id} “${shorten(linkedTo.title, 60)}”, which is closed or in Trash.`]
      : [];
  return {
    format: 'e-mail',
    added: 2 * each,
    skipped: 2 * (1 - each),
    warnings: linkedTo ? closedNotes : [...(dateNote ? [dateNote] : []), ...threadNotes],
    dateSentence: linkedTo ? undefined : draft.email.mail.due?.sentence,
    counts: {
      workstreams: 0,
      todos: 0,
      reminders: each,
      priorityNotes: 0,
      messages: each,
      lists: 0,
      listItems: 0,
    },
    sample: [
      {
        id: linkedTo?.id ?? addedId,
        kind: linkedTo?.kind ?? 'reminder',
        title: linkedTo?.title ?? draft.title,
        priority: null,
        due: linkedTo ? null : draft.dueAt,
        labels: [],
        note,
      },
      {
        id: null,
        kind: 'message',
        title: `From ${draft.email.from}`,
        priority: null,
        due: null,
        labels: [],
        note,
      },
    ],
  };
}

export const previewImport = async (context: TaskContext, path: string): Promise<ImportReport> =>
  reportOf(await readMailFile(context, path), null);

export async function runImport(task: TaskContext, path: string): Promise<ImportReport> {
  const file = await readMailFile(task, path);
  return task.core.write({ command: 'import.run', action: 'Imported', actor: task.actor }, (context) => {
    // This is asked again under the write lock, so that two imports at once add it once.
    const linkedTo = ownerOf(context, file.draft.email);
    return reportOf({ ...file, linkedTo }, linkedTo ? null : context.run('mail.add', file.draft).id);
  });
}
