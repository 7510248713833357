import { shorten } from '../../../src-shared/text';
import type { Store } from '../store/store';
import { items } from './items';

/** A quotation, which is passed over, or an item's id that stands by itself and has no title after it. */
const QUOTATION_OR_ID = /“[^”]*”|(?<![\w/-])(?:TODO|REM|CASE)-\d+(?![\w-]|\.\w| “)/g;

/**
 * Puts each item's title after its id in a sentence of Tend's. Such a sentence is stored with ids alone, so that it
 * follows a new title and keeps no words of an item that has been deleted for good.
 */
export const withTitles = (store: Store, sentence: string): string =>
  sentence.replace(QUOTATION_OR_ID, (found) => {
    const item = found.startsWith('“') ? undefined : items.get(store, found);
    return item ? `${found} “${shorten(item.description, 60)}”` : found;
  });
