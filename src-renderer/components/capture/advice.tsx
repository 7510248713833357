import { Lightbulb } from 'lucide-react';
import type { Due } from '../../../src-shared/time/day';
import { useRead } from '../../api/queries';

/** Says when a reminder is unlikely to earn its place. It never stands in the way of adding it. */
export function Advice({ title, dueAt }: { title: string; dueAt: Due | null }) {
  const advice = useRead('sweep.advise', { title, dueAt }).data;
  if (!advice) return null;
  return (
    <p className="capture-advice" role="status">
      <Lightbulb /> {advice}
    </p>
  );
}
