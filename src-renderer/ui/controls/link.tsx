import type { ReactNode } from 'react';
import { isWebUrl } from '../../../src-shared/text/links';
import { openLink } from '../act';

/** Opens in the browser. Anything but an http(s) address is plain text. */
export function Link({ url, children }: { url: string; children?: ReactNode }) {
  if (!isWebUrl(url)) return children;
  return (
    <a
      href={url}
      title={url}
      onClick={(event) => {
        event.preventDefault();
        event.stopPropagation();
        openLink(url);
      }}
    >
      {children ?? url.replace(/^https?:\/\//, '')}
    </a>
  );
}
