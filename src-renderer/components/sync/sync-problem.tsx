import { lastingProblems } from '../../../src-shared/rules/views/sync';
import { useNow, useRead } from '../../api/queries';
import { Button } from '../../ui/controls/buttons';
import { Problem } from '../../ui/controls/states';
import { goTo } from '../../ui/place';

export const useLastingSyncProblems = () =>
  lastingProblems(useRead('sync.status', {}).data, useRead('phone.status', {}).data, useNow());

export const SyncProblem = () =>
  useLastingSyncProblems().map(({ section, problem }) => (
    <Problem
      key={section}
      action={<Button onClick={() => goTo('settings', section)}>{section} settings</Button>}
    >
      {problem}
    </Problem>
  ));
