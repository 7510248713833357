import { replaceMarkdownLinks } from '../../text/links';
import { kindOfId } from '../../records';
import type { LogbookLine } from '../../records/logbook-schema';
import type { Day } from '../../time/day';
import { labelOf } from '../label';
import { firstLink } from './item';

export interface LogbookRow extends LogbookLine {
  /** The pull request or issue that it was about, such as `acme/api#12`. */
  ref: string | null;
}

export interface NoteLine {
  text: string;
  ref: string | null;
  link: string | null;
}

export interface NoteSection {
  title: string;
  lines: NoteLine[];
}

export interface LogbookNote {
  since: Day;
  until: Day;
  sections: NoteSection[];
  /** What would be in the note, but has no area. `id` is that of the item. */
  unsorted: { id: string; text: string }[];
  markdown: string;
  slack: string;
}

/** A line holds the title as it was typed. This shows it as the item's own row did. */
export function viewLine(line: LogbookLine): LogbookRow {
  const links = line.link ? [line.link] : [];
  const { title, ref } = labelOf({
    type: line.type ?? 'General',
    description: line.title,
    links,
    status: '',
  });
  const workstream = line.workstream && replaceMarkdownLinks(line.workstream);
  // The item may have changed its kind since the line was written.
  const kind = kindOfId(line.itemId);
  return { ...line, kind, title, ref, workstream, link: firstLink(line.title, links, '') };
}

/** A line as the command line and assistants get it. `id` is that of the todo or reminder. */
export function completionOf({ itemId, title, day, kind, ref, link, workstream }: LogbookRow) {
  return { id: itemId, title, done: day, kind, ref, link, workstream };
}
