import { hiddenLines, readHeading } from '../../../../src-shared/text/markdown';
import { withoutEmphasis } from '../table/cells';

/** Everything below this line is notes, whatever it looks like. */
export const NOTES_MARK = '<!-- Notes: everything below is kept as written. -->';
/** Marks a quoted goal, a reference that is not to be completed, or a heading that is no section's. */
export const AS_WRITTEN = '<!-- as written -->';
export const NO_ISSUE = 'None — consider creating one';
/** A line that says that its section is empty. */
export const NOTHING = /^[*_(]{0,2}(?:none|nothing|n\/a)(?: yet)?\.?[*_)]{0,2}$/i;

const NAMES = {
  goal: /^goals?$/i,
  issue: /^(?:github )?issue$/i,
  pulls: /^(?:prs|pull requests)$/i,
  remaining: /^remaining(?: work)?$/i,
  checklist: /^checklist$/i,
  links: /^links$/i,
};

export type SectionName = keyof typeof NAMES;

export interface Section {
  /** This is null for the text between the sections that Tend knows. */
  name: SectionName | null;
  /** This holds the heading's line when the section has a name, and is otherwise empty. */
  heading: string[];
  lines: string[];
}

/** A known section runs to the next known heading, or the next of its own level or above. */
export function sectionsOf(lines: string[]): Section[] {
  const hidden = hiddenLines(lines);
  let current: Section = { name: null, heading: [], lines: [] };
  const sections = [current];
  let depth = 0;
  lines.forEach((line, at) => {
    const heading = hidden[at] ? null : readHeading(line);
    if (heading) {
      const title = withoutEmphasis(heading.text.replace(/:$/, '')).replace(/:$/, '');
      const name = (Object.keys(NAMES) as SectionName[]).find((each) => NAMES[each].test(title)) ?? null;
      if (name || heading.depth <= depth) {
        sections.push((current = { name, heading: name ? [line] : [], lines: [] }));
        depth = name ? heading.depth : 0;
        if (name) return;
      }
    }
    current.lines.push(line);
  });
  return sections;
}

export function withoutOuterBlanks(lines: string[]): string[] {
  const filled = (line: string) => line.trim() !== '';
  return lines.slice(lines.findIndex(filled), lines.findLastIndex(filled) + 1);
}
