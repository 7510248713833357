import type { organiseContract } from '../../../src-shared/contract/organise';
import type { Handlers } from '../../kernel/core/feature';
import { listLabels } from '../../kernel/records/labels';
import { addLabel, listLabelled, removeLabel, renameLabel } from '../items/labels';
import { group, listGrouped, listWorkstreams } from './workstreams';

export const organiseHandlers: Handlers<typeof organiseContract> = {
  'labels.list': ({ store }) => listLabels(store),
  'labels.items': listLabelled,
  'labels.add': addLabel,
  'labels.remove': removeLabel,
  'labels.rename': renameLabel,
  'workstreams.list': listWorkstreams,
  'workstreams.items': listGrouped,
  'workstreams.group': group,
};
