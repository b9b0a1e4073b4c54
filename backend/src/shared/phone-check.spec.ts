import { isDoubtfulPhone } from './phone-check.js';

test.each([
  '0491 570 156',
  '0491570156 after 5',
  '(03) 5550 1234 ext 2',
  '+61 (0)491 570 156',
  '61491570156',
  '1300 975 707',
  '+64 21 555 0123',
  '0491 570 156 or 03 5550 1234',
])('%s can be rung', (phone) => {
  expect(isDoubtfulPhone(phone)).toBe(false);
});

test.each(['abc', 'n/a', '12345', '0491 570 15', '0000000000', 'jo@example.com'])(
  '%s is doubtful',
  (phone) => {
    expect(isDoubtfulPhone(phone)).toBe(true);
  },
);
