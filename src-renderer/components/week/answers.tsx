// What can be done with an item at each step of the weekly review.
import type { QUIET_ANSWERS } from '../../../src-shared/contract/week';
import type { ReviewStepName } from '../../../src-shared/rules/views/week';
import { CHASE_DAYS } from '../../../src-shared/rules/move';
import { SOMEDAY } from '../../../src-shared/rules/plan';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { currentMoment } from '../../api/queries';
import { act, quote } from '../../ui/act';
import { askForm, FormField } from '../../ui/controls/form';
import { ITEM_ACTIONS } from '../items/actions';
import { type ItemAction } from '../items/action';
import { setArea } from '../items/area';
import { setPlan } from '../items/plan';
import { unlessSkipping } from '../items/series-changes';
import { movedOnText } from '../items/series-changes';
import { chooseWhen } from '../items/when-picker';
import { OVERDUE_ANSWERS } from '../today/sort-out';
import type { WalkAnswer } from '../triage/walk';

const fromAction = (label: string, key: string, { applies, run }: ItemAction): WalkAnswer => ({
  label,
  key,
  applies,
  run: (item) => run([item]),
});

const area = (label: string, domain: 'work' | 'life'): WalkAnswer => ({
  label,
  key: domain.charAt(0),
  run: (item) => setArea([item], domain),
});

const QUIET_VERBS = { done: 'Completed', someday: 'Put aside', keep: 'Kept', remove: 'Removed' };

const quiet = (label: string, key: string, answer: (typeof QUIET_ANSWERS)[number]): WalkAnswer => ({
  label,
  key,
  run: ({ id, title }) => act('week.answerQuiet', { id, answer }, `${QUIET_VERBS[answer]} ${quote(title)}`),
});

function keepWaiting({ id, title, nudge }: ItemView) {
  return nudge
    ? act('waits.keep', { id }, `Back in ${CHASE_DAYS} working days: ${quote(title)}`)
    : `Left ${quote(title)} waiting`;
}

const addStep = ({ id, title }: ItemView) =>
  askForm({
    title: `The next step of ${quote(title)}`,
    verb: 'Add',
    fields: <FormField name="text" label="Step" required autoFocus />,
    submit: ({ text = '' }) => call('items.add', { description: text, workstream: id }),
  }).then((step) => step && `Added ${quote(step.title)}`);

const DONE: WalkAnswer = {
  label: 'Done',
  key: 'c',
  run: ({ id }) => act('items.complete', { ids: [id] }, (after) => movedOnText('Completed', after)),
};
const DROP: WalkAnswer = {
  label: 'Drop',
  key: 'x',
  run: (item) =>
    item.repeat
      ? unlessSkipping([item], 'dismiss')
      : act('items.dismiss', { ids: [item.id] }, `Dropped ${quote(item.title)}`),
};
const TODAY: WalkAnswer = { label: 'Today', key: 't', run: (item) => setPlan([item], currentMoment().today) };
const WHEN: WalkAnswer = {
  label: 'When…',
  key: 'd',
  run: (item) => chooseWhen([item], { start: 'next-week' }),
};
const TO_SOMEDAY: WalkAnswer = { label: 'Someday', key: 's', run: (item) => setPlan([item], SOMEDAY) };
const LEAVE: WalkAnswer = { label: 'Keep', key: 'e', run: ({ title }) => `Kept ${quote(title)}` };

export const STEP_ANSWERS: Record<ReviewStepName, WalkAnswer[]> = {
  inbox: [
    DONE,
    TODAY,
    WHEN,
    TO_SOMEDAY,
    fromAction('Workstream…', 'Shift+l', ITEM_ACTIONS.group),
    area('Work', 'work'),
    area('Life', 'life'),
    { ...LEAVE, run: ({ id, title }) => act('inbox.keep', { ids: [id] }, `Kept ${quote(title)}`) },
    DROP,
  ],
  overdue: OVERDUE_ANSWERS,
  workstreams: [{ label: 'Add a step…', key: 'n', run: addStep }, DONE, TO_SOMEDAY, DROP],
  waits: [
    DONE,
    { ...WHEN, label: 'Stop waiting…' },
    { ...LEAVE, label: 'Keep waiting', run: keepWaiting },
    DROP,
    fromAction('Copy a nudge', 'n', ITEM_ACTIONS.copyNudge),
  ],
  quiet: [
    quiet('Done', 'c', 'done'),
    WHEN,
    quiet('Someday', 's', 'someday'),
    quiet('Keep', 'e', 'keep'),
    quiet('Remove', 'x', 'remove'),
  ],
  someday: [DONE, TODAY, WHEN, LEAVE, DROP],
};
