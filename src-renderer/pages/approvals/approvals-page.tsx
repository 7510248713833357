import { BrushCleaning, FileText, Stamp, Pin } from 'lucide-react';
import type { ApprovalRow } from '../../../src-shared/records/proposals';
import { plural } from '../../../src-shared/text';
import { localOf } from '../../../src-shared/time/moment';
import { call } from '../../api/bridge';
import { useNow, useRead } from '../../api/queries';
import { DetailPane } from '../../components/detail/detail-pane';
import { PageFrame } from '../../components/page/page-frame';
import { openLink } from '../../ui/act';
import { Button, IconButton } from '../../ui/controls/buttons';
import { capitalise } from '../../ui/format';
import { relativeDue } from '../../../src-shared/time/date-words';
import { KeyHints, useShortcuts, type KeyMap } from '../../ui/keyboard/keys';
import { usePagedRows } from '../../ui/list/paged-rows';
import { place, showDetail } from '../../ui/place';
import { RowList } from '../../ui/list/row-list';
import { useSelection } from '../../ui/list/selection';
import { Empty } from '../../ui/controls/states';
import { ApprovalRowContent } from './approval-row';
import './approvals.css';
import { ModelReading } from '../../components/sweep/model-reading';
import { showPriorities } from '../../components/sweep/priorities';
import { sweeping, sweepNow } from '../../components/sweep/sweep-now';
import { showSweepReport } from '../../components/sweep/sweep-report';
import { keepOpen, restoreClosed } from '../../components/sweep/answers';
import { answersFor, approve, canSwitch, decline, switchVerb } from './decisions';
import { editProposedTodo } from './edit-todo';
import { MailProposalPane } from './mail-proposal';
import { useTicks } from './ticks';

const ROWS = {
  key: ['proposals.list', 'outsideToday'],
  fetch: (slice: { offset: number; limit: number }) =>
    call('proposals.list', { outsideToday: true, ...slice }),
};

/** A proposal from mail has details of its own. Any other row opens the item that it is about. */
const recordOf = (row: ApprovalRow) =>
  (row.row === 'closed' ? row.reminderId : row.reminder ? row.id : row.target) ?? undefined;

/** Each key that works on a row, with the word for it. */
function keysFor(
  row: ApprovalRow | undefined,
  toggle: (id: string) => void,
): [string, string, () => unknown][] {
  if (!row) return [];
  if (row.row === 'closed') return [['r', 'restore', () => restoreClosed(row)]];
  const leave: [string, string, () => unknown] = [
    'Backspace',
    answersFor(row) ? 'keep' : 'decline',
    () => (answersFor(row) ? keepOpen(row) : decline([row.id])),
  ];
  const answers = answersFor(row);
  if (answers) {
    const answering = answers.map(({ key, label, run }): typeof leave => [key, label, () => run(row)]);
    return row.verb === 'ask' ? [...answering, leave] : answering;
  }
  const keys: (typeof leave)[] = [
    ['Space', 'include', () => toggle(row.id)],
    ['a', 'approve', () => approve([row.id])],
    leave,
  ];
  if (canSwitch(row)) keys.push(['v', 'complete or dismiss', () => switchVerb(row)]);
  if (row.todo) keys.push(['e', 'edit', () => editProposedTodo(row)]);
  if (row.reminder) keys.push(['e', 'edit', () => showDetail(row.id)]);
  const link = row.todo?.link;
  if (link) keys.push(['o', 'open link', () => openLink(link)]);
  return keys;
}

function LastSweep() {
  const now = useNow();
  const run = useRead('sweep.runs', {}).data?.[0];
  if (sweeping.useValue()) return 'Sweeping…';
  if (!run?.reviewed) return 'Nothing here happens without your word';
  return `Swept ${plural(run.reviewed, 'reminder')} ${relativeDue(localOf(run.at, now.zone), now.today)} · ${run.mode} mode`;
}

export function ApprovalsPage() {
  const { id } = place.useValue();
  const rows = usePagedRows(ROWS);
  const selection = useSelection(rows, { opening: { recordOf }, single: true });
  const { batch, chosen, isChosen, tick } = useTicks();
  const toggle = (rowId: string) => tick([rowId], !isChosen(rowId));

  const keys = keysFor(selection.current, toggle);
  const keyMap: KeyMap = Object.fromEntries(keys.map(([key, , run]) => [key, () => void run()]));
  useShortcuts({
    'Mod+Enter': () => chosen.length > 0 && approve(chosen),
    'Mod+Backspace': () => chosen.length > 0 && decline(chosen),
    // Clears every tick, or with none set ticks all that are not pinned.
    'Mod+a': () =>
      chosen.length > 0
        ? tick(chosen, false)
        : tick(
            batch.filter(({ pinned }) => !pinned).map(({ id }) => id),
            true,
          ),
  });

  const hints = keys.map(([key, words]): [string, string] => [key, words]);
  if (keys.length === 0) hints.push(['ArrowDown', 'choose a row']);
  if (chosen.length > 0) hints.push(['Mod+Enter', `approve ${chosen.length}`]);

  const tools = (
    <>
      <IconButton icon={Pin} label="Your priorities" onClick={() => void showPriorities()} />
      <IconButton icon={FileText} label="Sweep report" onClick={() => void showSweepReport()} />
      <Button look="quiet" aria-label="Sweep now" title="Sweep now" onClick={() => void sweepNow()}>
        <BrushCleaning />
        <span className="sweep-now-words">Sweep now</span>
      </Button>
      {batch.length > 0 && (
        <>
          <Button disabled={chosen.length === 0} onClick={() => void decline(chosen)}>
            Decline {chosen.length}
          </Button>
          <Button look="primary" disabled={chosen.length === 0} onClick={() => void approve(chosen)}>
            Approve {chosen.length}
          </Button>
        </>
      )}
    </>
  );

  return (
    <>
      <PageFrame title="Approvals" subtitle={<LastSweep />} tools={tools}>
        <ModelReading />
        <RowList
          label="Approvals"
          rows={rows}
          selection={selection}
          keys={{ Delete: keyMap.Backspace, 'Mod+a': () => false }}
          commandsFor={([row]) =>
            keysFor(row, toggle).map(([key, words, run]) => ({ label: capitalise(words), keys: [key], run }))
          }
          renderRow={(row) => (
            <ApprovalRowContent
              row={row}
              chosen={row.row === 'proposal' && isChosen(row.id)}
              onToggle={() => toggle(row.id)}
            />
          )}
          onOpen={(row) => showDetail(recordOf(row))}
          empty={
            <Empty icon={Stamp} title="Nothing to decide">
              <p>Whatever Tend would do on a guess waits here for your word.</p>
              <p>A question about something in Today is on its row there.</p>
              <div className="empty-buttons">
                <Button onClick={() => void sweepNow()}>Sweep reminders now</Button>
              </div>
            </Empty>
          }
        />
        {Boolean(rows.page?.total) && <KeyHints hints={hints} />}
      </PageFrame>
      {id &&
        (id.startsWith('PROP-') ? <MailProposalPane key={id} id={id} /> : <DetailPane key={id} id={id} />)}
    </>
  );
}
