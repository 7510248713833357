import { useState } from 'react';
import { rereadsFinished, useRead } from '../../api/queries';
import { act } from '../../ui/act';

interface Change {
  ids: ReadonlySet<string>;
  ticked: boolean;
}

/** The ticks of Approvals. A change counts at once, so that Approve obeys it even before the store has it. */
export function useTicks() {
  const batch = useRead('proposals.batch', {}).data ?? [];
  const [unsaved, setUnsaved] = useState<Change[]>([]);
  const chosen = batch
    .filter(({ id, ticked }) => unsaved.findLast(({ ids }) => ids.has(id))?.ticked ?? ticked)
    .map(({ id }) => id);
  const chosenIds = new Set(chosen);

  async function save(ids: string[], ticked: boolean) {
    const change = { ids: new Set(ids), ticked };
    setUnsaved((changes) => [...changes, change]);
    await act('proposals.tick', { ids, ticked });
    await rereadsFinished();
    setUnsaved((changes) => changes.filter((each) => each !== change));
  }

  return {
    batch,
    chosen,
    isChosen: (id: string) => chosenIds.has(id),
    tick: (ids: string[], ticked: boolean): void => void (ids.length > 0 && save(ids, ticked)),
  };
}
