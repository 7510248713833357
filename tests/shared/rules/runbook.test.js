import { expect, test } from 'vitest';
import { LIMITS } from '../../../src-shared/limits';
import { stepsOf } from '../../../src-shared/rules/runbook';

test.each([
  ['tasks over numbers', '1. Read\n\n- [x] Tag\n  - [ ] detail\n* [ ] Ship', ['✓Tag', 'Ship']],
  ['tasks under plain bullets', '- Before\n  - [ ] Tag\n- After\n  - [X] Ship', ['Tag', '✓Ship']],
  ['numbers over bullets', '- Needs VPN\n  1. Log in\n\n1. Tag\n   1. how\n2) Ship', ['Tag', 'Ship']],
  ['wrapped items', '1. Tag the\r\n   release\r\n\r\n   Detail.\r\n2. Ship', ['Tag the release', 'Ship']],
  [
    'headings',
    '# Go\n## Step 1: Tag\n- how\n### 1. Sub\n## 2. Ship\n## Step 3\n## 2027 plan',
    ['Tag', 'Ship', 'Step 3'],
  ],
  ['bullets', 'Intro\n- Tag\n\t- how\n* * *\n+ Ship <!-- soon -->', ['Tag', 'Ship']],
  ['plain lines', 'Release\n===\n# Go\nTag\n\nShip', ['Tag', 'Ship']],
  ['hidden text', '---\ntags:\n- a\n---\n```\n1. no\n```\n<!--\n- [ ] no\n-->\n- Ship', ['Ship']],
  ['nothing', '# Title\n- [ ]\n', []],
])('%s', (_name, markdown, steps) => {
  expect(stepsOf(markdown).map(({ title, done }) => (done ? '✓' : '') + title)).toEqual(steps);
});

test('a huge runbook stays within the limits', () => {
  const steps = stepsOf(`- ${'a'.repeat(200_000)}\n${'- b\n'.repeat(6000)}`);
  expect([steps.length, steps[0].title.length]).toEqual([LIMITS.checklist, LIMITS.title]);
});
