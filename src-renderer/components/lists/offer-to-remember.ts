import { call } from '../../api/bridge';
import { act, showError } from '../../ui/act';
import { showToast } from '../../ui/toast';

/** The model answers after the item is added, and Approvals holds whatever this toast does not get to ask. */
async function offerWhatModelFound(): Promise<void> {
  const [proposal] = (await call('model.readListItems', {}).catch(showError)) ?? [];
  if (!proposal) return;
  const ids = [proposal.id];
  showToast({
    text: `The model suggests: ${proposal.title}`,
    actions: [
      { label: 'Yes', run: () => void act('proposals.approve', { ids }, 'Approved') },
      { label: 'No', run: () => void act('proposals.reject', { ids }, 'Declined') },
    ],
  });
}

/** Asks at once about the fact that Tend noticed in a new list item. Unanswered, the question waits in Approvals. */
export async function offerToRemember(text: string): Promise<void> {
  const proposal = await call('aboutYou.proposed', { text }).catch(showError);
  if (!proposal) return offerWhatModelFound();
  const ids = [proposal.id];
  showToast({
    text: `Added. ${proposal.title}?`,
    actions: [
      { label: 'Remember', run: () => void act('proposals.approve', { ids }, 'Kept under About you') },
      { label: 'No', run: () => void act('proposals.reject', { ids }, 'Not remembered') },
    ],
  });
}
