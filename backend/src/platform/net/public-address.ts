/** An address that staff supply may not lead to this machine or its network. */
import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

export class PrivateAddress extends Error {
  constructor(host: string) {
    super(
      `${host} is on this machine or a private network. To allow that, the operator sets ALLOW_PRIVATE_URLS=true`,
    );
  }
}

export const isPublicAddress = (ip: string): boolean => ipaddr.process(ip).range() === 'unicast';

/** Connect to the address that this returns, as a second lookup could give another. */
export async function resolveHost(
  host: string,
  allowsPrivate: boolean,
): Promise<{ address: string; isPublic: boolean }> {
  const found = await lookup(host, { all: true });
  if (!allowsPrivate && !found.every(({ address }) => isPublicAddress(address)))
    throw new PrivateAddress(host);
  // Many servers that run Firstday have no route to IPv6.
  const address = (found.find(({ family }) => family === 4) ?? found[0])?.address ?? '';
  return { address, isPublic: isPublicAddress(address) };
}
