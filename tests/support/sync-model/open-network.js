import { onTestFinished } from 'vitest';
import { Network } from './computers.js';

/** A network that is closed when the test ends, with a connected computer for each zone. */
export async function openNetwork(zones = ['America/New_York', 'America/New_York']) {
  const network = new Network();
  onTestFinished(() => network.close());
  for (const zone of zones) await network.join(await network.add(zone));
  await network.settle();
  const [a, b, c] = network.computers;
  return { network, a, b, c, settle: () => network.settle() };
}
