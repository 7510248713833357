// Order and tracking numbers, which tie together messages that share no thread.

export interface NamedNumber {
  kind: 'order' | 'tracking';
  /** In upper case. */
  value: string;
}

const LABELLED =
  /\b(order|tracking|parcel|shipment|consignment)(?: ?(?:number|no\b\.?|id\b|code|ref(?:erence)?\b))?(?: is)?[\s:#]{1,6}([a-z\d][a-z\d-]{2,38}[a-z\d])(?![\w-]|[.,/:]\d)/gi;
/** UPS and the postal services have shapes that nothing else shares. */
const UNMISTAKABLE = /\b(?:1Z[A-Z\d]{16}|[A-Z]{2}\d{9}[A-Z]{2})\b/g;
/** A number this long means the same thing wherever it stands. */
const DISTINCT_LENGTH = 8;

/** “Order 2000 flyers” and “order 2027-03-10” name no order. */
const isNumber = (label: string, value: string): boolean =>
  value.replace(/\D/g, '').length >= 3 &&
  !/^\d{4}-\d\d-\d\d$/.test(value) &&
  (!/^\d{1,4}$|000$/.test(value) || /#|:|number|no\b/i.test(label));

export function numbersIn(text: string): NamedNumber[] {
  const found = new Map<string, NamedNumber['kind']>();
  for (const [whole, label = '', value = ''] of text.matchAll(LABELLED)) {
    if (isNumber(whole, value)) found.set(value.toUpperCase(), /order/i.test(label) ? 'order' : 'tracking');
  }
  for (const [value] of text.matchAll(UNMISTAKABLE)) found.set(value, 'tracking');
  return [...found].map(([value, kind]) => ({ kind, value }));
}

/** A short number counts only where it is called an order or a parcel, because it may be a price or a postcode. */
export function namesNumber(text: string, value: string): boolean {
  if (value.length < DISTINCT_LENGTH) return numbersIn(text).some((each) => each.value === value);
  return new RegExp(`(?<![\\w-])${value}(?![\\w-])`, 'i').test(text);
}
