import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { bodyOf } from './body.js';

const read = (mail) => bodyOf({ subject: 'Re: Geelong', ...mail }, 'https://hiring.example.com');

test.each([
  [
    'Gmail',
    'On Mon, 4 Jan 2027 at 09:30, Mia Tran <\nmia@example.com> wrote:\n\n> We cover Geelong.\n>',
  ],
  [
    'Apple Mail',
    '> On 4 Jan 2027, at 9:30 am, Mia <mia@example.com> wrote:\n> \n> We cover Geelong.',
  ],
  [
    'Outlook',
    '________________________________\nFrom: Mia Tran\nSent: Monday, 4 January 2027\nTo: Jo\n\nWe cover Geelong.',
  ],
  [
    'older Outlook',
    '-----Original Message-----\nFrom: Mia <mia@example.com>\nSent: Monday\n\nWe cover Geelong.',
  ],
])('%s’s quotation is set apart, and the signature is not', (_, quotation) => {
  const own = 'Tuesday suits.\n\nThanks,\nJo\n\nSent from my iPhone';
  expect(read({ text: `${own}\n\n${quotation}\n` })).toMatchObject({
    text: own,
    quotedText: quotation,
  });
});

test.each([
  [
    'Gmail',
    '<div class="gmail_quote"><div class="gmail_attr">Mia wrote:</div><blockquote class="gmail_quote">Earlier</blockquote></div>',
  ],
  ['Apple Mail', '<div><blockquote type="cite"><div>Earlier</div></blockquote></div>'],
  [
    'Outlook',
    '<div id="appendonsend"></div><hr><div id="divRplyFwdMsg"><b>From:</b> Mia</div><p>Earlier</p>',
  ],
])('so is %s’s in HTML', (_, quotation) => {
  expect(read({ html: `<p>Tuesday suits.</p>${quotation}` })).toMatchObject({
    text: 'Tuesday suits.',
    quotedText: expect.stringContaining('Earlier'),
    html: expect.not.stringContaining('Earlier'),
    quotedHtml: expect.stringContaining('Earlier'),
  });
});

test('answers between quoted lines, and a forwarded message, stay in view', () => {
  const text = 'See below.\n\n> When?\n\nTuesday.\n\n> Where?\n\nGeelong.';
  const html = '<p>See below.</p><blockquote type="cite">When?</blockquote><p>Tuesday.</p>';
  expect(read({ text, html })).toMatchObject({ text, quotedText: null, quotedHtml: null });
  const forward = 'FYI\n\nFrom: Ben <ben@example.com>\nDate: Monday\n\nWe need two reps.';
  for (const subject of ['Fwd: Reps', '[EXTERNAL] FW: Reps', 'Reps'])
    expect(read({ subject, text: forward }).text).toBe(forward);
  const gmail =
    '<p>Below.</p><div class="gmail_quote"><blockquote class="gmail_quote">When?</blockquote><div>Tuesday.</div></div>';
  expect(read({ html: gmail }).html).toContain('Tuesday.');
});

test('cleaning keeps what formatting means, and drops what was hidden', () => {
  const html =
    '<span style="display: none">Preview</span><p><strike>$90k</strike> $95k</p><p>&nbsp;</p><dl><dt>Start</dt><dd>May</dd></dl>';
  expect(read({ html }).html).toBe(
    '<p><s>$90k</s> $95k</p><div><div>Start</div><div>May</div></div>',
  );
});

test('setting a quotation apart loses no text', () => {
  const line = fc.constantFrom(
    '',
    'Yes.',
    '> Quoted',
    '>',
    '--',
    'Thanks,',
    'On Monday, Mia wrote:',
    'From: Mia <m@example.com>',
    'Sent: Monday',
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
      const { text, quotedText } = read({ text: lines.join('\n') });
      expect((text + (quotedText ?? '')).replace(/\s/g, '')).toBe(
        lines.join('').replace(/\s/g, ''),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('no mix of markup leaves anything that loads or runs', () => {
  const piece = fc.constantFrom(
    ...`<script>|</script>|<img src=https://t.example/p onerror=x()>|<a href="javascript:x()">|<a href="/api/leads">|</a>
      |<svg>|<math>|<style>|</style>|<p style="background:url(//t.example)">|<form action=//t.example>|<textarea>|</textarea>
      |<!--|-->|<xmp>|</xmp>|<noscript>|<iframe src=//t.example>|<|>|"|&lt;img src=x&gt;|text|<blockquote type="cite">
      |<table background=//t.example>|<link href=//t.example>|<a href="https://example.com" ping=//t.example>`.split(
      /\s*\|/,
    ),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const { html, quotedHtml } = read({ html: pieces.join('') });
      const found = [];
      new Parser({
        onopentag: (tag, { href = 'https://', target: _, rel: __, ...others }) =>
          found.push(tag, href.slice(0, 8), ...Object.keys(others)),
      }).end((html ?? '') + (quotedHtml ?? ''));
      expect(
        found.filter((one) => !['a', 'p', 'span', 'table', 'blockquote', 'https://'].includes(one)),
      ).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('text that the quotation library would take minutes over is kept, unfolded', () => {
  const text = `Hello\n\n${'1234 from < '.repeat(5_000)}x`;
  expect(read({ text })).toMatchObject({ text, quotedText: null });
});
