import { useEffect } from 'react';
import { signal } from '../../api/signal';
import type { Markdown } from '../../ui/controls/markdown';
import { isFormattable } from './formattable';

// React's `lazy` would keep the plain text on screen for 300 ms, however soon the renderer arrived.
const renderer = signal<typeof Markdown | null>(null);

/** Markdown. It shows as plain text while its renderer loads, and for good if it is too complex to lay out. */
export function FormattedText({ text }: { text: string }) {
  const Renderer = renderer.useValue();
  useEffect(() => {
    if (!Renderer) void import('../../ui/controls/markdown').then(({ Markdown }) => renderer.set(Markdown));
  }, [Renderer]);
  if (Renderer && isFormattable(text)) return <Renderer text={text} />;
  return <p className="unformatted selectable">{text}</p>;
}
