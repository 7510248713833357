import { RefreshCw } from 'lucide-react';
import { countsSentence } from '../../../src-shared/rules/views/sync';
import { act } from '../../ui/act';
import type { Command } from '../../ui/keyboard/commands';
import { showToast } from '../../ui/toast';

export const SYNC_NOW = {
  label: 'Sync now',
  synonyms: 'computers send receive',
  icon: RefreshCw,
  async run() {
    const counts = await act('sync.run', {});
    if (counts) showToast({ text: countsSentence(counts) });
  },
} satisfies Command;
