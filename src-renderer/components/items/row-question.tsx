import type { TodayRow } from '../../../src-shared/contract/today';
import { keepOpen } from '../sweep/answers';
import { ModelMark } from '../sweep/model-reading';
import { QUESTION_ANSWERS } from './question-answers';

/** What the sweep asks about a row of Today. Its answers show on the row in hand. */
export function RowQuestion({ item: { id: target, title, question } }: { item: TodayRow }) {
  if (!question) return null;
  const asked = { id: question.id, title, target };
  return (
    <div className="row-question">
      <span className="clip" title={question.why}>
        {question.byModel && <ModelMark />}
        {question.why}
      </span>
      {[...QUESTION_ANSWERS, { label: 'Keep open', run: keepOpen }].map(({ label, run }) => (
        <button key={label} className="toast-action" tabIndex={-1} onClick={() => void run(asked)}>
          {label}
        </button>
      ))}
    </div>
  );
}
