import fc from 'fast-check';
import { isPublicAddress } from './public-address.js';

test.each([
  ['8.8.8.8', true],
  ['2606:4700::1111', true],
  ...'0.0.0.0 127.0.0.1 169.254.169.254 100.64.0.1 224.0.0.1 :: ::1 fd00::1 fe80::1 64:ff9b::a00:1'
    .split(' ')
    .map((address) => [address, false]),
])('%s is public: %s', (address, isPublic) => expect(isPublicAddress(address)).toBe(isPublic));

test('no private IPv4 address passes, even written as IPv6', () => {
  const byte = fc.nat(255);
  const start = fc.constantFrom('10.0', '10.255', '127.8', '172.16', '172.31', '192.168');
  fc.assert(
    fc.property(
      start,
      byte,
      byte,
      fc.constantFrom('', '::ffff:'),
      (first, third, fourth, prefix) => {
        expect(isPublicAddress(`${prefix}${first}.${third}.${fourth}`)).toBe(false);
      },
    ),
    { seed: 1 },
  );
});
