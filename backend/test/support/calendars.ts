import { once } from 'node:events';
import { createServer } from 'node:http';

/** An iCalendar file. Each event is a list of its lines. */
export const calendarOf = (...events) =>
  [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    ...events.flatMap((lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']),
    'END:VCALENDAR',
    '',
  ].join('\r\n');

/** A calendar service on loopback. It serves text, or lets a function answer. */
export function useCalendarService() {
  const pages = new Map();
  const server = createServer((request, response) => {
    service.requests.push(request.url);
    const page = pages.get(request.url);
    if (typeof page === 'function') page(response);
    else response.writeHead(page ? 200 : 404).end(page);
  });
  const service = {
    requests: [],
    publish(page) {
      const path = `/secret-${pages.size}-k3v9x1/basic.ics`;
      pages.set(path, page);
      const address = `http://127.0.0.1:${server.address().port}${path}`;
      return { address, path, change: (next) => pages.set(path, next) };
    },
  };
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return service;
}
