import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDetail } from '../../../../src-main/formats/markdown/detail/read';
import { AS_WRITTEN, NOTES_MARK } from '../../../../src-main/formats/markdown/detail/sections';
import { writeDetail } from '../../../../src-main/formats/markdown/detail/write';
import { TODO_TYPES } from '../../../../src-shared/records';

const PR = 'https://github.com/acme/web/pull/12';
const ISSUE = 'https://github.com/acme/web/issues/40';
const SLACK = 'https://acme.slack.com/archives/C1/p1';
const table = (...rows) => `## PRs\n| PR | Title | Status |\n|----|-------|--------|\n${rows.join('\n')}`;
const PLAN = `# Search

## Goal
Find things.

## GitHub Issue
${ISSUE}

${table('| web#12 | Index \\| rank | Merged |')}

## Remaining Work
- [x] Index
- [ ] Rank

## Risks
Slow.
`;

test('a workstream file becomes a plan, and is written back without markers', () => {
  const detail = readDetail(PLAN, 'Workstream', { description: 'Search' });
  expect(detail).toEqual({
    notes: '## Risks\nSlow.',
    work: {
      goal: 'Find things.',
      issue: ISSUE,
      pulls: [{ ref: 'acme/web#12', title: 'Index | rank', status: 'Merged' }],
    },
    checklist: [
      { title: 'Index', done: true },
      { title: 'Rank', done: false },
    ],
    links: [],
  });
  expect(writeDetail({ ...detail, type: 'Workstream', description: 'Search' })).not.toContain('<!--');
  expect(readDetail(PLAN, 'Issue').work).toEqual(detail.work);
  expect(readDetail(PLAN, 'General')).toEqual({ notes: PLAN, work: null, checklist: [], links: [] });
});

test.each([
  [`| [web#12](${PR}) | | |`, '', PR],
  ['| web#1 | | |', 'acme/web#2 other/api#3', 'acme/web#1'],
  ['| ui#1 | | |', 'acme/web#2', 'acme/ui#1'],
  ['| ui#1 | | |', 'acme/web#2 other/api#3', 'ui#1'],
  ['| web#1 | after fork/web#9 | |', 'acme/web#2', 'fork/web#1'],
  ['| web#1 | | |', 'https://git.corp.test/acme/web/issues/2', 'https://git.corp.test/acme/web/pull/1'],
])('%s beside “%s” is %s', (row, description, ref) => {
  expect(readDetail(table(row), 'Workstream', { description }).work.pulls[0].ref).toBe(ref);
});

test('what a section holds beyond its fields stays in the notes', () => {
  const notes = `## GitHub Issue\nNot yet, but like ${ISSUE}\n\n${table('| a/b#1 | One | Open | Sam |')}`;
  expect(readDetail(notes, 'Workstream')).toMatchObject({
    notes,
    work: { issue: null, pulls: [{ ref: 'a/b#1' }] },
  });
});

test('only links presented as its own are the todo’s', () => {
  const notes = `Like ${ISSUE}.\nIssue: caused by ${ISSUE}\n\`\`\`\nLink: ${ISSUE}\n\`\`\`\n- **PR:** ${PR}\nSource: Slack saved (${SLACK})\n`;
  const detail = readDetail(notes, 'Review');
  expect(detail).toMatchObject({ notes, links: [PR, SLACK] });
  expect(writeDetail({ ...detail, type: 'Review', description: 'Look' })).toBe(notes);
});

test('a process keeps its runbook beside its steps', () => {
  const notes = `Link: ${SLACK}\n\n1. Tag\n   - with care\n2. Ship\n`;
  expect(readDetail(notes, 'Process')).toMatchObject({
    notes,
    checklist: [{ title: 'Tag' }, { title: 'Ship' }],
  });
});

test('writing then reading gives the same fields', async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...PLAN.split('\n'),
      '## Links',
      '## Checklist',
      '```',
      '<!--',
      '-->',
      '<b>',
      '|',
      '\\',
      '\\|',
      '-',
      '> a',
      '1. a',
      'None',
      'web#1',
      'a/b#1',
      `[a](${PR})`,
      `PR: ${PR}`,
      NOTES_MARK,
      AS_WRITTEN,
      '\r',
      '\u2028',
    ),
    fc.string({ maxLength: 5 }),
  );
  const text = fc.array(piece, { maxLength: 8 }).map((lines) => lines.join('\n'));
  const line = fc.array(piece, { maxLength: 2 }).map((parts) => parts.join('').replaceAll('\r', ' ').trim());
  const title = line.filter(Boolean);
  const url = fc.constantFrom(PR, ISSUE, SLACK, 'https://a.test/x_(y).', 'https://a.test/a b|c>');
  const few = (each) => fc.array(each, { maxLength: 3 });
  const record = (model) => fc.record(model, { noNullPrototype: true });
  const fields = record({
    notes: text,
    work: fc.option(
      record({
        goal: text,
        issue: fc.option(url),
        pulls: few(record({ ref: title, title: line, status: line })),
      }),
      { freq: 2 },
    ),
    checklist: few(record({ title, done: fc.boolean() })),
    links: fc.uniqueArray(url, { maxLength: 3 }),
  });
  await fc.assert(
    fc.property(fields, fc.constantFrom(...TODO_TYPES), title, (detail, type, description) => {
      expect(readDetail(writeDetail({ ...detail, type, description }) ?? '', type, { description })).toEqual(
        detail,
      );
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('a todo without details needs no file', () => {
  expect(
    writeDetail({ type: 'Workstream', description: 'A', notes: '', work: null, checklist: [], links: [] }),
  ).toBeNull();
});
