import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { call } from '../../api/bridge';
import { Sheet, SheetButtons } from '../../ui/controls/dialogs';
import { Progress } from '../../ui/controls/progress';
import { Problem } from '../../ui/controls/states';
import { ScanResult } from './scan-result';

interface Props {
  source: 'mail' | 'slack';
  title: string;
  progressLabel: string;
  /** What holds the scan up. */
  delay?: string | null;
  /** Buttons that show while it runs. */
  children?: ReactNode;
  onDone: () => void;
}

/** Starts a scan, and shows its progress and then its result. */
export function ScanSheet({ source, title, progressLabel, delay, children, onDone }: Props) {
  // The query is static, because otherwise the scan's own changes would start it again.
  const { data, error } = useQuery({
    queryKey: [`${source}.scan`],
    queryFn: () => call('sources.scan', { source }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Sheet title={title} look="wide">
      {data ? (
        <>
          {data.method && <p className="muted">{data.method}</p>}
          <ScanResult source={source} summary={data} onDone={onDone} />
        </>
      ) : (
        <>
          {!error && <Progress task={`${source}.scan`} label={progressLabel} />}
          <Problem>{error ? messageOf(error) : delay}</Problem>
          <SheetButtons cancel={error ? 'Close' : 'Hide'}>{!error && children}</SheetButtons>
        </>
      )}
    </Sheet>
  );
}
