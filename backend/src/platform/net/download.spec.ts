import { useCalendarService } from '../../../test/support/calendars.js';
import { download } from './download.js';

const service = useCalendarService();

const get = ({ address }, rules = {}) =>
  download(new URL(address), { seconds: 5, megabytes: 1, allowsPrivate: () => true, ...rules });

const redirectTo = (location) =>
  service.publish((response) => response.writeHead(302, { location }).end());

test('this machine is refused before any connection, by address or by name', async () => {
  const { address, path } = service.publish('text');
  for (const host of ['127.0.0.1', 'localhost'])
    await expect(
      get({ address: address.replace('127.0.0.1', host) }, { allowsPrivate: () => false }),
    ).rejects.toThrow('ALLOW_PRIVATE_URLS=true');
  expect(service.requests).not.toContain(path);
});

test('a redirect is followed, and is held to the same rule', async () => {
  const target = service.publish('text');
  const first = redirectTo(target.path);
  const allowsPrivate = ({ pathname }) => pathname === first.path;
  await expect(get(first, { allowsPrivate })).rejects.toThrow('private network');
  expect(service.requests).not.toContain(target.path);
  expect(String(await get(first))).toBe('text');
});

test('it stops at its limits', async () => {
  const circle = service.publish('');
  circle.change((response) => response.writeHead(302, { location: circle.path }).end());
  await expect(get(circle)).rejects.toThrow('redirects too many times');
  await expect(get(service.publish('x'.repeat(1e6 + 1)))).rejects.toThrow('larger than 1 MB');
  for (const stall of [() => undefined, (response) => response.write('BEGIN')])
    await expect(get(service.publish(stall), { seconds: 0.1 })).rejects.toThrow('did not answer');
});
