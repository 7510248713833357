import { useMutation } from '@tanstack/react-query';
import type { ScanSummary } from '../../../src-shared/contract/sources';
import { messageOf } from '../../../src-shared/errors';
import type { SourceName } from '../../../src-shared/sources';
import { plural } from '../../../src-shared/text';
import { call } from '../../api/bridge';
import { Button } from '../../ui/controls/buttons';
import { SheetButtons } from '../../ui/controls/dialogs';
import { goTo } from '../../ui/place';
import { Problem } from '../../ui/controls/states';

function SkippedRow({ source, id, title, why }: ScanSummary['skipped'][number] & { source: SourceName }) {
  const {
    mutate,
    data: added,
    error,
    isPending,
  } = useMutation({
    mutationFn: () => call('sources.addSkipped', { source, id }),
  });
  return (
    <div className="skipped-row" role="group" aria-label={title}>
      <div className="report-line">
        {title}
        <span className="muted" role="status">
          {added ? `Added as ${added.map((item) => item.id).join(', ')}` : why}
        </span>
        <Problem>{error && messageOf(error)}</Problem>
      </div>
      <Button disabled={isPending || added !== undefined} onClick={() => mutate()}>
        {added ? 'Added' : isPending ? 'Adding…' : 'Add anyway'}
      </Button>
    </div>
  );
}

interface Props {
  source: SourceName;
  summary: ScanSummary;
  onDone: () => void;
}

export function ScanResult({ source, summary, onDone }: Props) {
  const { proposals, skipped, warnings } = summary;
  return (
    <>
      <p>
        {proposals.length > 0
          ? `${plural(proposals.length, 'new item')} in Approvals. Nothing is added until you say so.`
          : 'There is nothing new.'}
      </p>
      <Problem>{warnings.join(' ')}</Problem>
      {skipped.length > 0 && (
        <div className="report selectable" tabIndex={0} role="group" aria-label="Skipped">
          <h3>Skipped</h3>
          {skipped.map((each, at) => (
            <SkippedRow key={at} source={source} {...each} />
          ))}
        </div>
      )}
      <SheetButtons cancel="Close">
        {proposals.length > 0 && (
          <Button
            look="primary"
            autoFocus
            onClick={() => {
              goTo('approvals');
              onDone();
            }}
          >
            Go to Approvals
          </Button>
        )}
      </SheetButtons>
    </>
  );
}
