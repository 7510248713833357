import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { messageOf } from '../../../src-shared/errors';
import type { ItemView } from '../../../src-shared/rules/views';
import { call } from '../../api/bridge';
import { useRead } from '../../api/queries';

/** What the last refresh found about a todo. GitHub is asked for the rest on opening, and when the todo changes. */
export function useGitHubDetails({ id, observed }: ItemView) {
  const { data, error, refetch } = useRead('github.details', { id });
  const load = useMutation({
    mutationFn: () => call('github.loadDetails', { id }),
    onSuccess: () => refetch(),
    networkMode: 'always',
  });
  const { mutate } = load;
  const state = JSON.stringify(observed?.pulls);
  useEffect(() => mutate(), [mutate, id, state]);

  const failure = error ?? (data?.stale ? load.error : null);
  return {
    details: data,
    loading: data?.stale === true && load.isPending,
    problem: failure && messageOf(failure),
    retry: () => mutate(),
  };
}

export type DetailsQuery = ReturnType<typeof useGitHubDetails>;
