import { Sparkles } from 'lucide-react';
import { plural } from '../../../src-shared/text';
import { useRead } from '../../api/queries';
import { act } from '../../ui/act';
import { Button } from '../../ui/controls/buttons';
import { Problem } from '../../ui/controls/states';

export const ModelMark = () => <Sparkles className="model-mark" role="img" aria-label="By the model" />;

/** The model's progress during a sweep. Afterwards it says so if the latest sweep went without the model. */
export function ModelReading() {
  const progress = useRead('sweep.readingProgress', {}).data;
  const problem = useRead('model.status', {}).data?.problem;
  const latest = useRead('sweep.runs', {}).data?.[0]?.model;
  if (!progress) {
    if (!problem || problem !== latest?.problem) return null;
    return (
      <div className="model-reading">
        <Problem>{problem} The rules’ verdicts stand.</Problem>
      </div>
    );
  }
  const { done, total } = progress;
  return (
    <div className="model-reading" role="status">
      <span className="muted">
        The model has read {done} of {plural(total, 'reminder')}
      </span>
      <progress aria-label="The model’s reading" {...(done > 0 && { value: done, max: total })} />
      <Button
        title="Finish this sweep with the rules alone"
        onClick={() => void act('sweep.cancelReading', {})}
      >
        Cancel
      </Button>
    </div>
  );
}
