import { type Column, PAGE, type Sheet, STYLES, WIDTH } from '../../../platform/pdf/sheet.js';
import { neutrals } from '../../../shared/brand.js';
import { COMMISSION, formatMoney } from '../../../shared/money.js';
import type { Scorecard } from './guide-copy.js';

const SALARIES = [60_000, 90_000, 120_000];

export function drawFees(sheet: Sheet): void {
  const [barLeft, barWidth] = [PAGE.margin + 100, WIDTH - 225];
  const longest = Math.max(...SALARIES) * COMMISSION.high;
  sheet.text('Commission on one hire, at 15% (dark) to 20% (light) of salary', STYLES.label, 8);
  for (const salary of SALARIES) {
    const [low, high] = [salary * COMMISSION.low, salary * COMMISSION.high];
    sheet.pdf
      .roundedRect(barLeft, sheet.y - 2, (high / longest) * barWidth, 18, 3)
      .fill(sheet.palette.onPrimaryMuted);
    sheet.pdf
      .roundedRect(barLeft, sheet.y - 2, (low / longest) * barWidth, 18, 3)
      .fill(sheet.palette.primary);
    sheet.row(
      [
        { texts: [[`${formatMoney(salary * 100)} salary`, STYLES.body]] },
        {
          texts: [
            [
              `${formatMoney(low * 100)} to ${formatMoney(high * 100)}`,
              { ...STYLES.strong, align: 'right' },
            ],
          ],
        },
      ],
      { after: 12 },
    );
  }
  sheet.y += 6;
}

export function drawScorecard(sheet: Sheet, scorecard: Scorecard): void {
  const [scoreX, weightX, totalX] = [258, 378, 432];
  const blank = (x: number, width: number, y: number) =>
    sheet.pdf.rect(PAGE.margin + x, y, width, 0.6).fill(neutrals.lineStrong);
  const labels = (names: [string, number][], after: number) => {
    sheet.row(
      names.map(([name, x]) => ({ x, texts: [[name, STYLES.label]] })),
      { after },
    );
  };

  labels(
    [
      ['Candidate', 0],
      ['Interviewer', 190],
      ['Date', weightX],
    ],
    42,
  );
  for (const [x, width] of [
    [0, 174],
    [190, 172],
    [weightX, WIDTH - weightX],
  ] as const)
    blank(x, width, sheet.y - 22);
  labels(
    [
      ['Quality, and the evidence for it', 0],
      ['Score', scoreX],
      ['Weight', weightX],
      ['Points', totalX],
    ],
    6,
  );

  for (const [quality, evidence, weight] of scorecard) {
    sheet.rule(12);
    const centred = { ...STYLES.quiet, leading: 3 };
    const scores = [1, 2, 3, 4].map((score) => ({ score, x: scoreX + (score - 1) * 27 }));
    for (const { x } of scores)
      sheet.pdf
        .circle(PAGE.margin + x + 10, sheet.y + 14.2, 10)
        .lineWidth(0.6)
        .stroke(neutrals.lineStrong);
    blank(totalX, WIDTH - totalX, sheet.y + 24);
    sheet.row(
      [
        {
          width: scoreX - 12,
          texts: [
            [quality, { ...STYLES.strong, size: 10.5 }],
            [evidence, STYLES.quiet],
          ],
        },
        ...scores.map(
          ({ score, x }) =>
            ({
              x,
              width: 20,
              texts: [[String(score), { ...centred, align: 'centre' }]],
            }) satisfies Column,
        ),
        { x: weightX, texts: [[`× ${weight}`, centred]] },
      ],
      { after: 12 },
    );
  }
  sheet.rule(16);
  const best = scorecard.reduce((sum, [, , weight]) => sum + weight * 4, 0);
  blank(totalX, WIDTH - totalX, sheet.y + 16);
  sheet.row(
    [
      {
        width: totalX - 14,
        texts: [[`Total, out of ${best}`, { ...STYLES.strong, align: 'right' }]],
      },
    ],
    { after: 28 },
  );
}
