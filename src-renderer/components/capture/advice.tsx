import { Lightbulb } from 'lucide-react';
import type { Due } from '../../../src-shared/time/day';
import { useRead } from '../../api/queries';

/** Warns that a reminder is a duplicate or unlikely to be useful. The user can still add it. */
export function Advice({ title, dueAt }: { title: string; dueAt: Due | null }) {
  const advice = useRead('sweep.advise', { title, dueAt }).data;
  if (!advice) return null;
  return (
    <p className="capture-advice" role="status">
      <Lightbulb /> {advice}
    </p>
  );
}
