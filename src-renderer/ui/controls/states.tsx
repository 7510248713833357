import { CircleAlert, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../../../src-shared/errors';
import { Button } from './buttons';

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <Icon strokeWidth={1.5} />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => unknown }) {
  return (
    <Empty icon={CircleAlert} title="This could not be shown">
      <p role="alert">{messageOf(error)}</p>
      <Button onClick={() => void retry()}>Try again</Button>
    </Empty>
  );
}

/** What stands in for a query's answer until there is one. "Loading" fades in late, so a quick answer never flashes it. */
export function Loading({ query }: { query: { error: unknown; refetch: () => unknown } }) {
  if (query.error) return <Failed error={query.error} retry={query.refetch} />;
  return <div className="empty loading">Loading…</div>;
}

const reveal = (problem: HTMLElement | null) => {
  if (problem?.closest('form')) problem.scrollIntoView({ block: 'nearest' });
};

export function Warning({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <div className="problem" data-look="warning" role="note">
      <TriangleAlert />
      <span>{children}</span>
    </div>
  );
}

export function Problem({ children, action }: { children: ReactNode; action?: ReactNode }) {
  if (!children) return null;
  return (
    <div ref={reveal} className="problem" role="alert">
      <CircleAlert />
      <span>{children}</span>
      {action}
    </div>
  );
}
