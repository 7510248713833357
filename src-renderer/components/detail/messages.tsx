import { Plus, X } from 'lucide-react';
import type { Message } from '../../../src-shared/records';
import { call } from '../../api/bridge';
import { useNow } from '../../api/queries';
import { act } from '../../ui/act';
import { IconButton } from '../../ui/buttons';
import { askForm, FormField } from '../../ui/form';
import { ago } from '../../ui/format';
import { Link } from '../../ui/link';
import { Section } from './parts';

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

export function Messages({ id, messages }: { id: string; messages: Message[] }) {
  const now = useNow();
  return (
    <Section
      title="Messages"
      tools={<IconButton icon={Plus} label="Link a message" onClick={() => void linkMessage(id)} />}
    >
      {messages.map((message) => (
        <article key={message.id} className="message">
          <div className="detail-line">
            <span className="grow clip muted">
              {message.from || message.source} · {ago(message.receivedAt, now)}{' '}
              {message.url && <Link url={message.url}>Open</Link>}
            </span>
            <IconButton
              icon={X}
              label="Unlink this message"
              onClick={() => void act('messages.unlink', { id: message.id }, 'Unlinked the message')}
            />
          </div>
          <strong>{message.subject}</strong>
          <p>{message.body}</p>
        </article>
      ))}
    </Section>
  );
}
