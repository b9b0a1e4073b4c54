import fc from 'fast-check';
import { faultOf, isSurelyUnsent } from './retry-policy.js';

const answer = (response: string, command = 'RCPT TO') => ({
  command,
  response,
  responseCode: Number(response.slice(0, 3)),
});

test.each([
  ['550 5.1.1 The email account that you tried to reach does not exist', 'message'],
  ['550 5.4.1 Recipient address rejected: Access denied', 'message'],
  ['552 5.2.2 The email account that you tried to reach is over quota', 'message'],
  ['550 5.2.1 The user is receiving mail too quickly: rate limit', 'message'],
  ['552 5.3.4 Message size exceeds fixed limit', 'message'],
  ['550 5.1.1 <dailylimit@example.com>: no such user', 'message'],
  ['550-5.4.5 Daily SMTP relay limit exceeded\n550 5.4.5 for user', 'sender'],
  ['550 The from address does not match a verified Sender Identity', 'sender'],
  ['550 5.7.54 SMTP; Unable to relay recipient in non-accepted domain', 'sender'],
  ['454 4.7.1 <jo@example.com>: Relay access denied', 'sender'],
  ['454 Throttling failure: Daily message quota exceeded', 'sender'],
  ['530 5.7.0 Must issue a STARTTLS command first', 'sender'],
  ['451 4.7.1 Greylisted, try again later', null],
])('whose fault is %s', (response, fault) => {
  expect(faultOf(answer(response))).toBe(fault);
});

test('only a permanent answer to the recipient or the content fails a message', () => {
  const commands = fc.constantFrom('CONN', 'EHLO', 'AUTH PLAIN', 'MAIL FROM', 'RCPT TO', 'DATA');
  fc.assert(
    fc.property(
      fc.integer({ min: 400, max: 599 }),
      fc.string(),
      commands,
      (code, text, command) => {
        const mayFail = code >= 500 && ['RCPT TO', 'DATA'].includes(command);
        return mayFail || faultOf(answer(`${code} ${text}`, command)) !== 'message';
      },
    ),
    { seed: 1 },
  );
});

test('a message may have left unless the server refused it or was never reached', () => {
  const errors = [answer('451 Try later'), { syscall: 'connect' }, { code: 'ETIMEDOUT' }];
  expect(errors.map(isSurelyUnsent)).toEqual([true, true, false]);
});
