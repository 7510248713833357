import type Database from 'better-sqlite3';
import todosAndReminders from './001-todos-and-reminders';
import purgedIds from './002-purged-ids';
import sweep from './003-sweep';
import github from './004-github';
import lists from './005-lists';
import folder from './006-folder';
import tallies from './007-tallies';
import plainCounts from './008-plain-counts';
import moves from './009-moves';
import uids from './010-uids';
import folderVersions from './011-folder-versions';
import foldedSearch from './012-folded-search';
import typedLines from './013-typed-lines';
import occurrences from './014-occurrences';
import plans from './015-plans';
import waits from './016-waits';
import logbookAndWorkstreams from './017-logbook-and-workstreams';
import work from './018-work';
import model from './019-model';
import mail from './020-mail';
import dueDetails from './021-due-details';
import ownFiles from './022-own-files';
import githubHosts from './023-github-hosts';
import oneItem from './024-one-item';
import idsAndOrderKeys from './025-ids-and-order-keys';
import projectsAndInbox from './026-projects-and-inbox';
import workstreamOrder from './027-workstream-order';
import theWeek from './028-the-week';
import logbookSearchAndAskedIds from './029-logbook-search-and-asked-ids';
import workstreamSteps from './030-workstream-steps';
import endedTitleWaits from './031-ended-title-waits';
import searchGoalsAndHeadings from './032-search-goals-and-headings';
import sync from './033-sync';
import oneTendFolder from './034-one-tend-folder';
import phone from './035-phone';
import blockedItems from './036-blocked-items';
import syncAddress from './037-sync-address';

/** A store's version is how many of these it has had. A released migration is never edited. */
export const MIGRATIONS: readonly (string | ((db: Database.Database, zone: string) => void))[] = [
  todosAndReminders,
  purgedIds,
  sweep,
  github,
  lists,
  folder,
  tallies,
  plainCounts,
  moves,
  uids,
  folderVersions,
  foldedSearch,
  typedLines,
  occurrences,
  plans,
  waits,
  logbookAndWorkstreams,
  work,
  model,
  mail,
  dueDetails,
  ownFiles,
  githubHosts,
  oneItem,
  idsAndOrderKeys,
  projectsAndInbox,
  workstreamOrder,
  theWeek,
  logbookSearchAndAskedIds,
  workstreamSteps,
  endedTitleWaits,
  searchGoalsAndHeadings,
  sync,
  oneTendFolder,
  phone,
  blockedItems,
  syncAddress,
];
