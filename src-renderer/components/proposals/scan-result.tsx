import type { ScanSummary } from '../../../src-shared/contract/sources';
import { plural } from '../../../src-shared/text';
import { Button } from '../../ui/buttons';
import { SheetButtons } from '../../ui/dialogs';
import { goTo } from '../../ui/place';
import { Problem } from '../../ui/states';

export function ScanResult({ summary, onDone }: { summary: ScanSummary; onDone: () => void }) {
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
          {skipped.map(({ title, why }, at) => (
            <p key={at} className="report-line">
              {title} <span className="muted">{why}</span>
            </p>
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
