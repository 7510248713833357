import { CHASE_DAYS } from '../../../src-shared/rules/move';
import type { ItemView } from '../../../src-shared/rules/views';
import { desktop } from '../../api/bridge';
import { act, showError } from '../../ui/act';

/** Copying a nudge counts as sending it. */
export const copyNudge = ({ id, nudge }: ItemView) =>
  desktop('copy', nudge ?? '').then(
    () =>
      act('moves.markChased', { ids: [id] }, `Copied a nudge. It comes back in ${CHASE_DAYS} working days`),
    showError,
  );
