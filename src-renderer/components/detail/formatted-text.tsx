import { lazy, Suspense } from 'react';
import { isFormattable } from './formattable';

const Markdown = lazy(() => import('../../ui/controls/markdown'));

/** Markdown. It shows as plain text while its renderer loads, and for good if it is too complex to lay out. */
export function FormattedText({ text }: { text: string }) {
  const plain = <p className="unformatted selectable">{text}</p>;
  return <Suspense fallback={plain}>{isFormattable(text) ? <Markdown text={text} /> : plain}</Suspense>;
}
