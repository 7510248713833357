import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { Link } from './link';

const heading = ({ children }: { children?: ReactNode }) => <p className="markdown-heading">{children}</p>;

const components: Components = {
  a: ({ href = '', children }) => <Link url={href}>{children}</Link>,
  // Loading an image would tell its host that the note was opened.
  img: ({ src = '', alt }) => <Link url={src}>{alt || 'Image'}</Link>,
  input: ({ checked }) => (
    <input type="checkbox" checked={checked} disabled aria-label={checked ? 'Done' : 'Open'} />
  ),
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, heading])),
};

/** HTML in the text is shown as typed. */
export default function Markdown({ text }: { text: string }) {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
