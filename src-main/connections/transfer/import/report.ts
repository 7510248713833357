import type { ImportReport, ImportRow } from '../../../../src-shared/contract/files';
import { plural } from '../../../../src-shared/text';
import { SOMEDAY } from '../../../../src-shared/time/day';
import { isItem, titleOf } from '../../../formats/common/kinds';
import { isRenumbered, type Plan, type Step } from './plan';
import { isProject } from './workstreams';

const SAMPLE_ROWS = 200;
const MOST_WARNINGS = 1000;

function rowOf(step: Step): ImportRow {
  const { item, id, isNew } = step;
  const fields = isItem(item) ? item.fields : undefined;
  const remarks = [
    isProject(step) && 'workstream',
    fields?.alias,
    isRenumbered(step) && `renumbered from ${item.id}`,
    fields?.done && (fields.dismissed ? 'dismissed' : 'done'),
    item.kind === 'list item' && item.fields.doneAt && 'done',
    fields?.repeat && 'repeats',
    fields?.planned === SOMEDAY && 'Someday',
    'trashedAt' in item.fields && item.fields.trashedAt && 'in Trash',
  ];
  return {
    id,
    kind: item.kind,
    title: titleOf(item),
    priority: fields?.ownPriority ?? null,
    due: fields?.due ?? null,
    labels: fields?.labels ?? [],
    note: (isNew ? remarks.filter(Boolean).join(', ') : 'already here') || null,
  };
}

/** Each list is followed by its items. */
function inReadingOrder(steps: Step[]): Step[] {
  const isListItem = ({ item }: Step) => item.kind === 'list item';
  const items = Map.groupBy(steps.filter(isListItem), ({ item }) => item.linksTo?.list);
  return steps
    .filter((step) => !isListItem(step))
    .slice(0, SAMPLE_ROWS)
    .flatMap((step) => [step, ...(items.get(step.item.origin) ?? [])]);
}

export function reportOf(format: string, { steps, warnings }: Plan): ImportReport {
  const added = steps.filter(({ isNew }) => isNew);
  const count = (kind: ImportRow['kind']) => added.filter(({ item }) => item.kind === kind).length;
  const workstreams = added.filter(isProject).length;
  const unlisted = warnings.length - MOST_WARNINGS;
  return {
    format,
    added: added.length,
    skipped: steps.length - added.length,
    warnings: [
      ...warnings.slice(0, MOST_WARNINGS),
      ...(unlisted > 0 ? [`… and ${plural(unlisted, 'more warning')}.`] : []),
    ],
    counts: {
      workstreams,
      todos: count('todo') - workstreams,
      reminders: count('reminder'),
      priorityNotes: count('priority note'),
      messages: count('message'),
      lists: count('list'),
      listItems: count('list item'),
    },
    sample: inReadingOrder(steps).slice(0, SAMPLE_ROWS).map(rowOf),
  };
}
