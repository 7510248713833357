import * as z from 'zod';
import type { ProposalView } from '../records/proposals';
import { SOURCE_NAMES } from '../sources';
import type { ItemView } from '../rules/views';
import { irreversible, task } from './define';
import * as field from './fields';

export interface RefreshSummary {
  changed: { id: string; from: string; to: string; title: string }[];
  /** What is newly asked of the user: a suggestion, or a move on a todo whose status is the same. */
  requests?: { id: string; title: string; what: string }[];
  failed: { id: string; error: string }[];
  /** How many things, such as pull requests and threads, were read. */
  fetched: number;
}

export interface ScanSummary {
  proposals: ProposalView[];
  /** `sources.addSkipped` takes the id. */
  skipped: { id: string; title: string; why: string }[];
  warnings: string[];
  /** How the source was searched and what that way cannot know, if there is more than one way. */
  method?: string;
}

const oneSource = () => z.strictObject({ source: z.enum(SOURCE_NAMES) });

/** What every outside service does. Its own contract has the commands that only it has. */
export const sourceContract = {
  /** Without ids, everything that is tracked in every connected source. */
  'sources.refresh': task<RefreshSummary>()('anyone', () => z.strictObject({ ids: field.ids().optional() })),
  /** Proposes what is waiting for the user there. It creates nothing. */
  'sources.scan': task<ScanSummary>()('anyone', oneSource),
  /** Reads something that a scan skipped once more, and adds it anyway. */
  'sources.addSkipped': task<ItemView[]>()('user', () => oneSource().extend({ id: z.string().min(1) })),
  /** The user's yes to the first read, for a source that asks for one. */
  'sources.consent': irreversible<null>('Agreed to a scan')('user', oneSource),
  'sources.disconnect': irreversible<null>('Disconnected a service')('user', oneSource),
};
