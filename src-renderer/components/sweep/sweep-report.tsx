import { useState } from 'react';
import { modelReportInWords } from '../../../src-shared/records/model';
import { LOG_VERB_NAMES, OUTCOME_NAMES, OUTCOMES, type SweepReport } from '../../../src-shared/records/sweep';
import { plural } from '../../../src-shared/text';
import { localOf } from '../../../src-shared/time/moment';
import { useNow, useRead } from '../../api/queries';
import { ModelMark } from './model-reading';
import { reasonWords } from './reason-words';
import { ask, Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { formatDay, formatDue } from '../../../src-shared/time/date-words';
import { Select } from '../../ui/controls/select';
import { Loading } from '../../ui/controls/states';

const LINES_SHOWN = 200;

function Verdicts({ report }: { report: SweepReport }) {
  return OUTCOMES.map((outcome) => {
    const items = report.items.filter((item) => item.outcome === outcome);
    if (outcome === 'closing' && items.length === 0) return null;
    return (
      <details key={outcome} open={outcome !== 'keep' && items.length > 0}>
        <summary>
          {OUTCOME_NAMES[outcome]} <span className="muted">{report.tally[outcome]}</span>
        </summary>
        {items.slice(0, LINES_SHOWN).map(({ id, title, reason, why, byModel }) => (
          <p key={id} className="report-line">
            {byModel && <ModelMark />}
            {title}{' '}
            <span className="muted">
              {[id, reason && reasonWords(reason), why].filter(Boolean).join(' · ')}
            </span>
          </p>
        ))}
        {items.length > LINES_SHOWN && (
          <p className="report-line muted">and {items.length - LINES_SHOWN} more</p>
        )}
      </details>
    );
  });
}

function RunReport({ run }: { run: number | undefined }) {
  const query = useRead('sweep.report', { run });
  if (query.data === undefined) return <Loading query={query} />;
  if (query.data === null) return <p className="muted">The sweep has not run yet.</p>;
  return (
    <>
      <p className="muted">
        Reviewed {plural(query.data.reviewed, 'reminder')} in {query.data.mode} mode.{' '}
        {query.data.model && modelReportInWords(query.data.model)}
      </p>
      <Verdicts report={query.data} />
    </>
  );
}

function Log({ domain }: { domain: 'work' | 'life' }) {
  const { today } = useNow();
  const query = useRead('sweep.log', { domain });
  if (!query.data) return <Loading query={query} />;
  if (query.data.length === 0) return <p className="muted">The sweep has closed nothing here yet.</p>;
  return query.data.map(({ id, day, verb, approved, title, why }) => (
    <p key={id} className="report-line">
      {title}{' '}
      <span className="muted">
        {LOG_VERB_NAMES[verb]} {verb !== 'restore' && (approved ? 'with your word ' : 'automatically ')}on{' '}
        {formatDay(day, today)} · {why}
      </span>
    </p>
  ));
}

function ReportSheet() {
  const now = useNow();
  const runs = useRead('sweep.runs', {}).data ?? [];
  const [shown, setShown] = useState<string | null>(null);
  const options = {
    ...Object.fromEntries(
      runs.map(({ id, at }) => [`run ${id}`, `Run of ${formatDue(localOf(at, now.zone), now.today)}`]),
    ),
    work: 'Work log',
    life: 'Life log',
  };
  return (
    <Sheet title="Sweep report" look="wide">
      <div className="report-choice">
        <Select<string>
          label="Show"
          value={shown ?? Object.keys(options)[0] ?? ''}
          options={options}
          onChange={setShown}
        />
      </div>
      <div className="report selectable" tabIndex={0} role="group" aria-label="Report">
        {shown === 'work' || shown === 'life' ? (
          <Log domain={shown} />
        ) : (
          <RunReport run={shown ? Number(shown.slice(4)) : undefined} />
        )}
      </div>
      <SheetButtons cancel="Close" />
    </Sheet>
  );
}

export const showSweepReport = () => ask(() => <ReportSheet />);
