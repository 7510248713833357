// The questions before work starts: which clone, which branch, and whether to go ahead.
import { useState } from 'react';
import type { Input } from '../../../src-shared/contract';
import type { WorkPreview } from '../../../src-shared/contract/working';
import { call, desktop } from '../../api/bridge';
import { showError } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { askForm } from '../../ui/controls/form';
import { namedAsIs, Select } from '../../ui/controls/select';
import { showToast } from '../../ui/toast';
import './work.css';

/** The user's answers, and what Tend would do with them. */
export interface Plan {
  answers: Input<'work.preview'>;
  preview: WorkPreview;
}

const planFor = async (answers: Plan['answers']): Promise<Plan> => ({
  answers,
  preview: await call('work.preview', answers),
});

interface CloneProps {
  preview: Pick<WorkPreview, 'needsCloneOf' | 'knownClones'>;
  required?: boolean;
}

export function CloneField({
  preview: { needsCloneOf, knownClones },
  required = needsCloneOf !== null,
}: CloneProps) {
  const [folder, setFolder] = useState('');
  return (
    <>
      <p>
        Tend makes worktrees beside your clone, and leaves its files alone.
        {!required && ' Leave this empty if the todo needs no repository.'}
      </p>
      <div className="work-line">
        <input
          className="field grow"
          name="clone"
          aria-label="Folder"
          placeholder="The folder’s whole path"
          value={folder}
          onChange={({ target }) => setFolder(target.value)}
          required={required}
          autoFocus
        />
        <Button onClick={() => void desktop('choosePath', 'folder').then((path) => path && setFolder(path))}>
          Choose…
        </Button>
      </div>
      {!needsCloneOf && knownClones.length > 0 && (
        <div className="work-line work-clones">
          <span className="muted">Used before</span>
          {knownClones.map((path) => (
            <Button key={path} title={path} onClick={() => setFolder(path)}>
              {path.split(/[/\\]/).at(-1)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** Asks for the clone until the folder is one. Undefined means that the user gave up. */
const askForClone = ({ answers, preview }: Plan) =>
  askForm({
    title: preview.needsCloneOf
      ? `Where is your clone of ${preview.needsCloneOf}?`
      : 'Which repository is this for?',
    verb: 'Continue',
    fields: <CloneField preview={preview} />,
    submit: ({ clone }) => planFor({ ...answers, clone: clone?.trim() || null }),
  });

/** Looks at the todo, and asks for its clone if that has not been answered. */
export async function planWork(id: string): Promise<Plan | undefined> {
  showToast({ text: 'Looking at the todo and its clone…' });
  const plan = await planFor({ id })
    .finally(() => showToast(null))
    .catch(showError);
  return plan?.preview.needsCloneOf || plan?.preview.asksForClone ? askForClone(plan) : plan;
}

interface PlanProps {
  first: Plan;
  onChange: (plan: Promise<Plan>) => void;
  onWantClone: () => void;
}

function PlanFields({ first, onChange, onWantClone }: PlanProps) {
  const [plan, setPlan] = useState(first);
  const { steps, branch, branches } = plan.preview;
  function change(next: Promise<Plan | undefined>) {
    const settled = next.catch(showError).then((each) => each ?? plan);
    onChange(settled);
    void settled.then(setPlan);
  }
  return (
    <>
      {branch && branches.length > 1 && (
        <div className="work-line">
          <span className="muted">Branch</span>
          <Select
            label="Branch"
            value={branch}
            options={namedAsIs(branches)}
            onChange={(chosen) => change(planFor({ ...plan.answers, branch: chosen }))}
          />
        </div>
      )}
      <ol className="work-steps">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {!branch && <Button onClick={onWantClone}>Choose a repository…</Button>}
    </>
  );
}

/** Shows exactly what will happen, and passes it to `start` on the user's word. */
export async function confirmWork<T>(
  title: string,
  first: Plan,
  start: (input: Input<'work.start'>) => Promise<T>,
): Promise<T | undefined> {
  let latest = Promise.resolve(first);
  let withClone: Promise<Plan | undefined> | undefined;
  const started = await askForm({
    title,
    verb: 'Start',
    fields: (
      <PlanFields
        first={first}
        onChange={(plan) => void (latest = plan)}
        onWantClone={() => void (withClone = askForClone(first))}
      />
    ),
    submit: () => latest.then(({ answers, preview }) => start({ ...answers, agreed: preview.steps })),
  });
  // The question about the clone has taken this dialog's place.
  const next = await withClone;
  return next ? confirmWork(title, next, start) : started;
}
