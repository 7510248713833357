import { X } from 'lucide-react';
import type { Input } from '../../../src-shared/contract';
import type { MailProposal } from '../../../src-shared/contract/mail';
import { PRIORITIES } from '../../../src-shared/records';
import { useNow, useRead } from '../../api/queries';
import { PickerChip, SelectChip } from '../../components/detail/chips';
import { DateSentence, MessageCard } from '../../components/detail/messages';
import { Section } from '../../components/detail/parts';
import { askDate } from '../../components/items/date-picker';
import { act } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { formatDue } from '../../../src-shared/time/date-words';
import { pressButtonsOnce } from '../../ui/controls/once';
import { showDetail } from '../../ui/place';
import { namedAsIs } from '../../ui/controls/select';
import { Loading } from '../../ui/controls/states';
import { approve, decline } from './decisions';

function Body({ id, fields, item, why, emails }: MailProposal & { id: string }) {
  const { today } = useNow();
  const { title, dueAt, priority, detail = '' } = fields;
  const edit = (changes: Omit<Input<'mail.editProposal'>, 'id'>) =>
    act('mail.editProposal', { id, ...changes });
  async function chooseDate() {
    const when = await askDate({ purpose: 'due', clearable: !item && dueAt !== null, from: dueAt });
    if (when) await edit({ dueAt: when.due });
  }
  const dueNow = item && item.due;
  return (
    <>
      <fieldset className="detail-title" disabled={item !== null}>
        <EditableText label="Title" value={title} onSave={(typed) => edit({ title: typed })} />
      </fieldset>
      <Section title={item ? 'New date' : 'Details'}>
        <div className="chips">
          <PickerChip
            name="Deadline"
            value={dueAt && `Due ${formatDue(dueAt, today, 'short')}`}
            onClick={chooseDate}
          />
          {!item && (
            <SelectChip
              label="Priority"
              value={priority ?? ''}
              options={{ '': 'None', ...namedAsIs(PRIORITIES) }}
              onChange={(chosen) => void edit({ priority: chosen || null })}
            />
          )}
        </div>
        {dueNow && <p className="chips-note">Instead of {formatDue(dueNow, today, 'short')}</p>}
        {dueAt ? <DateSentence due={dueAt} messages={emails} /> : <p className="chips-note">{why}</p>}
      </Section>
      <Section title={emails.length > 1 ? 'Messages' : 'Message'}>
        {emails.map((email) => (
          <MessageCard key={email.mail.key} message={email} />
        ))}
      </Section>
      {!item && (
        <Section title="Notes">
          <EditableText
            label="Notes"
            className="notes"
            placeholder="Write in Markdown"
            multiline
            value={detail}
            onSave={(typed) => edit({ detail: typed })}
          />
        </Section>
      )}
    </>
  );
}

/** A proposal from mail, with its message. What it would add or move can be changed before it is approved. */
export function MailProposalPane({ id }: { id: string }) {
  const query = useRead('mail.proposal', { id });
  const proposal = query.data;
  if (proposal === null) return null;
  return (
    <section className="detail mail-proposal" aria-label="Details" data-record={id} {...pressButtonsOnce}>
      <header className="detail-header">
        <span className="grow muted clip">{proposal && (proposal.item?.id ?? 'New reminder')}</span>
        <Button onClick={() => void decline([id])}>Decline</Button>
        <Button look="primary" onClick={() => void approve([id])}>
          Approve
        </Button>
        <IconButton icon={X} label="Close details" onClick={() => showDetail()} />
      </header>
      <div className="detail-body">
        {proposal ? <Body id={id} {...proposal} /> : <Loading query={query} />}
      </div>
    </section>
  );
}
