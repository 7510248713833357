// A code fence, comment or frontmatter that is never closed hides the lines below it, which would then seem to
// have been removed. Such a file is left alone until it is mended.
import { findHiddenBlocks, readBullet } from '../../../src-shared/text/markdown';
import { NOTES_MARK } from '../../formats/markdown/detail/sections';
import { splitFrontmatter } from '../../formats/markdown/lists/frontmatter';
import { detailId } from './details';
import type { FolderFile } from './disk';

interface Unclosed {
  what: string;
  /** The index of the line that opens it. */
  at: number;
}

const opensComment = (line = '') => line.trimStart().startsWith('<!--');

/** A rule further down can pass for the closing line, and the body before it then shows that it is not. */
function hasUnclosedFrontmatter(text: string): boolean {
  if (!/^---[ \t]*\n[\w-]+ *:/.test(text)) return false;
  const { head } = splitFrontmatter(text);
  const isBody = (line: string, at: number) =>
    opensComment(line) || (readBullet(line)?.indent === 0 && head[at - 1]?.trim() === '');
  return head.length === 0 || head.some(isBody);
}

function findUnclosed(text: string): Unclosed | null {
  if (hasUnclosedFrontmatter(text)) return { what: 'frontmatter', at: 0 };
  const lines = text.split('\n');
  const bodyAt = splitFrontmatter(text).head.length;
  const notesAt = lines.findIndex((line) => line.trimEnd() === NOTES_MARK);
  const body = lines.slice(bodyAt, notesAt < 0 ? undefined : notesAt);
  const { openedAt, end } = findHiddenBlocks(body);
  // A comment that another one starts in has only borrowed the other's end.
  const borrower = openedAt.find(
    (start, at) => start !== undefined && start < at && opensComment(body[start]) && opensComment(body[at]),
  );
  const at = borrower ?? end;
  return at < body.length
    ? { what: opensComment(body[at]) ? 'comment' : 'code fence', at: bodyAt + at }
    : null;
}

/**
 * Why a changed file cannot be taken in, or null. Notes may hold any text, so a detail file is refused only when
 * an edit has opened the block.
 */
export function unclosedProblem({ name, whole }: FolderFile, base: string | undefined): string | null {
  const found = findUnclosed(whole);
  if (!found || (detailId(name) && (base === undefined || findUnclosed(base)))) return null;
  return `${name} is left alone, because the ${found.what} on line ${found.at + 1} is never closed.`;
}
