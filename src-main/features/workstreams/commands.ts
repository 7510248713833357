import type { organiseContract } from '../../../src-shared/contract/organise';
import type { Handlers } from '../../kernel/core/feature';
import { listLabels } from '../../kernel/records/labels';
import { addLabel, listLabelled, removeLabel, renameLabel } from '../items/labels';
import { duplicate } from './duplicate';
import { addHeading, group, move, removeHeading, renameHeading } from './order';
import { listEntries, listWorkstreams } from './workstreams';

export const organiseHandlers: Handlers<typeof organiseContract> = {
  'labels.list': ({ store }) => listLabels(store),
  'labels.items': listLabelled,
  'labels.add': addLabel,
  'labels.remove': removeLabel,
  'labels.rename': renameLabel,
  'workstreams.list': listWorkstreams,
  'workstreams.entries': listEntries,

  'workstreams.add': ({ run }, { title, goal }) =>
    run('items.add', {
      description: title,
      type: 'Workstream',
      work: goal ? { goal, issue: null, pulls: [] } : null,
    }),
  'workstreams.duplicate': duplicate,
  'workstreams.move': move,
  'workstreams.addHeading': addHeading,
  'workstreams.renameHeading': renameHeading,
  'workstreams.removeHeading': removeHeading,
  'workstreams.group': group,
};
