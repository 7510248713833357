import type { GivePreview } from '../../../src-shared/contract/agents';
import { splitAtAgent } from '../../../src-shared/rules/agent-launcher';
import { PRESETS } from '../../../src-shared/rules/launchers';
import type { ItemView } from '../../../src-shared/rules/views';
import { plural } from '../../../src-shared/text';
import { call } from '../../api/bridge';
import { act, quote, showError } from '../../ui/act';
import { askForm } from '../../ui/controls/form';
import { choose } from '../../ui/controls/picker';
import { showToast } from '../../ui/toast';
import { CloneField } from './plan-work';

interface Plan extends GivePreview {
  clones: Record<string, string>;
}

/** Asks which agent, the first time. False means that the user gave up. */
async function hasAgent(): Promise<boolean> {
  const { launchers } = await call('work.setup', {});
  if (launchers.agent) return true;
  const presets = PRESETS.filter(({ launcher }) => splitAtAgent(launcher));
  const launcher = await choose(
    'Which agent?',
    presets.map((each) => ({ label: each.name, value: each.launcher })),
  );
  return launcher !== undefined && (await act('work.setLauncher', { kind: 'agent', launcher })) !== undefined;
}

/** Asks once for each repository that has no clone yet. */
async function planGiving(ids: string[]): Promise<Plan | undefined> {
  const planWith = async (clones: Plan['clones']) => ({
    clones,
    ...(await call('agents.preview', { ids, clones })),
  });
  showToast({ text: 'Looking at the todos and their clones…' });
  let plan: Plan | undefined = await planWith({}).finally(() => showToast(null));
  while (plan?.needs) {
    const { clones }: Plan = plan;
    const needs: NonNullable<Plan['needs']> = plan.needs;
    plan = await askForm<Plan>({
      title: needs.repository
        ? `Where is your clone of ${needs.repository}?`
        : 'Which repository is this for?',
      verb: 'Continue',
      fields: (
        <CloneField preview={{ needsCloneOf: needs.repository, knownClones: needs.knownClones }} required />
      ),
      submit: ({ clone = '' }) =>
        planWith({ ...clones, ...Object.fromEntries(needs.ids.map((id) => [id, clone.trim()])) }),
    });
  }
  return plan;
}

/** No agent starts before the user has read exactly what will happen. */
export async function giveToAgent(items: ItemView[]): Promise<void> {
  const ids = items.map(({ id }) => id);
  const plan = await hasAgent()
    .then((has) => (has ? planGiving(ids) : undefined))
    .catch(showError);
  if (!plan) return;
  const { todos, clones } = plan;
  const what =
    todos.length > 1
      ? `${plural(todos.length, 'todo')} to agents`
      : `${quote(todos[0]?.title ?? '')} to an agent`;
  const given = await askForm({
    title: `Give ${what}?`,
    verb: 'Start',
    fields: todos.map(({ id, title, steps }) => (
      <div key={id}>
        {todos.length > 1 && <strong>{title}</strong>}
        <ol className="work-steps">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </div>
    )),
    submit: () => call('agents.give', { ids, clones, agreed: todos.map(({ steps }) => steps) }),
  });
  if (!given) return;
  const problems = given.flatMap(({ id, problem }) =>
    problem ? `The agent of ${id} did not start. ${problem}` : [],
  );
  const warnings = given.flatMap((each) => each.warnings ?? []);
  showToast({
    text: problems.join(' ') || [`Gave ${what}`, ...warnings].join('. '),
    error: problems.length > 0,
  });
}
