import { Paperclip, Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { Email } from '../../../src-shared/contract/mail';
import { isReplySubject, nameIn } from '../../../src-shared/text/mail';
import type { Message } from '../../../src-shared/records';
import { shorten } from '../../../src-shared/text';
import type { Due } from '../../../src-shared/time/day';
import { sentenceBehind } from '../../../src-shared/rules/views/date-sentence';
import { call } from '../../api/bridge';
import { useNow } from '../../api/queries';
import { act } from '../../ui/act';
import { IconButton } from '../../ui/controls/buttons';
import { askForm, FormField } from '../../ui/controls/form';
import { ago } from '../../../src-shared/time/ago';
import { Link } from '../../ui/controls/link';
import { chooseMailToLink } from '../mail/files';
import { Section } from './parts';

const FOLDED_LENGTH = 400;
const SENDER_REMARKS = {
  person: null,
  machine: null,
  'auto-reply': 'automatic reply',
  bounce: 'not delivered',
};

const linkMessage = (id: string) =>
  askForm({
    title: 'Link a message',
    verb: 'Link',
    fields: (
      <>
        <FormField name="from" label="From" autoFocus />
        <FormField name="subject" label="Subject" />
        <FormField name="body" label="Message" multiline required />
        <FormField name="url" label="Link to it" placeholder="https://" />
      </>
    ),
    submit: ({ from, subject, body, url }) =>
      call('messages.link', { id, from, subject, body, url: url?.trim() || null }),
  });

/** Says which sentence of an e-mail gave a date, for as long as the date is that one. */
export function DateSentence({ due, messages }: { due: Due | null; messages: Pick<Message, 'mail'>[] }) {
  const sentence = sentenceBehind(due, messages);
  return sentence && <p className="chips-note selectable">Date from the message: “{sentence}”</p>;
}

/** Its text is shown as it is, so nothing in it can load or run. One that is only proposed has no id. */
export function MessageCard({
  message,
}: {
  message: (Email & Partial<Pick<Message, 'id' | 'source' | 'url'>>) | Message;
}) {
  const now = useNow();
  const [unfolded, setUnfolded] = useState(!message.id);
  const { id, from, source, outbound, subject, body, url, receivedAt, mail } = message;
  const sender = mail ? (outbound ? 'You' : nameIn(from)) : from || source;
  const facts = [sender, ago(receivedAt, now), mail && SENDER_REMARKS[mail.sentBy]];
  return (
    <article className="message">
      <div className="detail-line">
        <span className="grow clip muted" title={from}>
          {facts.filter(Boolean).join(' · ')} {url && <Link url={url}>Open</Link>}
        </span>
        {id && (
          <IconButton
            icon={X}
            label="Unlink this message"
            onClick={() => void act('messages.unlink', { id }, 'Unlinked the message')}
          />
        )}
      </div>
      {!(mail && body && isReplySubject(subject)) && <strong>{subject}</strong>}
      <p>{unfolded ? body : shorten(body, FOLDED_LENGTH)}</p>
      {body.length > FOLDED_LENGTH && (
        <button className="text-button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? 'Show less' : 'Show all'}
        </button>
      )}
    </article>
  );
}

export function Messages({ id, messages }: { id: string; messages: Message[] }) {
  const tools = (
    <>
      <IconButton icon={Paperclip} label="Link an .eml file" onClick={() => void chooseMailToLink(id)} />
      <IconButton icon={Plus} label="Link a message" onClick={() => void linkMessage(id)} />
    </>
  );
  return (
    <Section title="Messages" tools={tools}>
      {messages.length === 0 && (
        <p className="muted">Drop an .eml file here, or press + to paste a message.</p>
      )}
      {messages.map((message) => (
        <MessageCard key={message.id} message={message} />
      ))}
    </Section>
  );
}
