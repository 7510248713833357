import { Ellipsis, Link2, ListChecks, Mail, X } from 'lucide-react';
import { useState } from 'react';
import { refUrl } from '../../../src-shared/text/github-ref';
import { subjectOf } from '../../../src-shared/rules/label';
import type { ItemDetail, ItemView } from '../../../src-shared/rules/views';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls/buttons';
import { EditableText } from '../../ui/controls/editable-text';
import { Link } from '../../ui/controls/link';
import { pressButtonsOnce } from '../../ui/controls/once';
import { chooseCommand } from '../../ui/controls/picker';
import { goToItem, showDetail } from '../../ui/place';
import { Loading } from '../../ui/controls/states';
import { actionsFor, ITEM_ACTIONS } from '../items/actions';
import { ItemTick } from '../items/item-row';
import { KIND_ICONS } from '../items/kinds';
import { Checklist } from './checklist';
import './detail.css';
import { ItemHistory } from './history';
import { Lead } from './lead';
import { Links } from './links';
import { DateSentence, Messages } from './messages';
import { Notes } from './notes';
import { Section } from './parts';
import { Properties } from './properties';
import { Series } from './series';
import { SweepLog } from './sweep-log';

const { restore } = ITEM_ACTIONS;

const showActions = (item: ItemView) =>
  chooseCommand(actionsFor([item]).map((action) => ({ ...action, run: () => action.run([item]) })));

function LinkedItem({ item }: { item: ItemView }) {
  const Icon = KIND_ICONS[item.kind];
  return (
    <div className="detail-line" data-done={item.done !== null}>
      <Icon />
      <button className="value clip" onClick={() => goToItem(item)}>
        {item.title}
      </button>
    </div>
  );
}

function Body({ item, related, messages }: ItemDetail) {
  const { id } = item;
  // An empty checklist, or list of links or messages, is not shown until the user asks for it.
  const [wantsSteps, setWantsSteps] = useState(false);
  const [wantsLinks, setWantsLinks] = useState(false);
  const [wantsMessages, setWantsMessages] = useState(false);
  const showMessages = wantsMessages || messages.length > 0;
  const needsSteps = item.type === 'Process';
  // The steps of an open workstream are on its page.
  const hasPage = item.type === 'Workstream' && !item.done && !item.trashedAt;
  const showSteps = !hasPage && (wantsSteps || needsSteps || item.checklist.length > 0);
  const showLinks = wantsLinks || item.links.length > 0;
  const linked = related.filter(({ todoId }) => todoId === id);
  return (
    <fieldset disabled={item.trashedAt !== null}>
      <div className="detail-title">
        <ItemTick item={item} />
        <EditableText
          label="Title"
          value={item.description}
          displayValue={item.title}
          // Half of a pull request's number would name another pull request.
          autosave={!['PR', 'Review', 'Issue'].includes(item.type)}
          onSave={(description) => act('items.update', { id, description })}
        />
      </div>
      <Lead item={item}>
        <Properties
          item={item}
          todo={related.find((each) => each.id === item.todoId)}
          sections={[
            !showSteps &&
              item.type !== 'Workstream' && {
                label: 'Checklist',
                icon: ListChecks,
                run: () => setWantsSteps(true),
              },
            !showLinks && { label: 'Link', icon: Link2, run: () => setWantsLinks(true) },
            !showMessages && { label: 'Message', icon: Mail, run: () => setWantsMessages(true) },
          ].filter((section) => section !== false)}
        />
        <DateSentence due={item.due} messages={messages} />
      </Lead>
      <Series item={item} />
      {showSteps && <Checklist item={item} autoFocus={wantsSteps} />}
      <Notes item={item} />
      {showLinks && <Links item={item} autoFocus={wantsLinks} />}
      {linked.length > 0 && (
        <Section title="Linked items">
          {linked.map((each) => (
            <LinkedItem key={each.id} item={each} />
          ))}
        </Section>
      )}
      {showMessages && <Messages id={id} messages={messages} />}
      <SweepLog todoId={id} />
      <ItemHistory id={id} />
    </fieldset>
  );
}

export function DetailPane({ id }: { id: string }) {
  const query = useRead('items.get', { id });
  const detail = query.error ? undefined : query.data;
  const item = detail?.item;
  const subject = item && subjectOf(item);
  return (
    <section className="detail" aria-label="Details" data-record={item?.id} {...pressButtonsOnce}>
      <header className="detail-header">
        <span className="grow muted selectable">
          {[item?.id ?? id, item?.alias].filter(Boolean).join(' · ')}
          {subject && (
            <>
              {' · '}
              <Link url={refUrl(subject)}>{item.ref} ↗</Link>
            </>
          )}
        </span>
        {item && restore.applies(item) && <Button onClick={() => void restore.run([item])}>Restore</Button>}
        {item && (
          <IconButton
            icon={Ellipsis}
            label="More actions"
            aria-haspopup="dialog"
            onClick={() => void showActions(item)}
          />
        )}
        <IconButton icon={X} label="Close details" onClick={() => showDetail()} />
      </header>
      <div className="detail-body">{detail ? <Body {...detail} /> : <Loading query={query} />}</div>
    </section>
  );
}
