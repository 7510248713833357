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

interface TreeNode {
  type: string;
  value?: string;
  children?: TreeNode[];
}

/** Markdown joins the lines of a paragraph. People write notes line by line, so each break is kept. */
function keepLineBreaks(parent: TreeNode): void {
  parent.children &&= parent.children.flatMap((node) => {
    keepLineBreaks(node);
    if (node.type !== 'text' || node.value === undefined) return node;
    const lines = node.value.split(/\r\n?|\n/);
    return lines.flatMap((value) => [{ type: 'break' }, { type: 'text', value }]).slice(1);
  });
}

const plugins = [remarkGfm, () => keepLineBreaks];

/** HTML in the text is shown as typed. */
export function Markdown({ text }: { text: string }) {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={plugins} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
