import { Link2 } from 'lucide-react';
import { findGitHubRefs, refLabel } from '../../../src-shared/text/github-ref';
import { shortAddress, splitAtAddresses } from '../../../src-shared/text/links';

function AddressChip({ address }: { address: string }) {
  const [ref] = findGitHubRefs(address);
  return (
    <span className="chip address-chip" dir="ltr" title={address}>
      <Link2 />
      {ref?.start === 0 ? refLabel(ref) : shortAddress(address)}
    </span>
  );
}

/** A row's title, with each bare address as a short chip. Nothing is fetched for it. */
export function Title({ text }: { text: string }) {
  return (
    <span dir="auto">
      {splitAtAddresses(text).map((part, at) =>
        part.isAddress ? <AddressChip key={at} address={part.text} /> : part.text,
      )}
    </span>
  );
}
