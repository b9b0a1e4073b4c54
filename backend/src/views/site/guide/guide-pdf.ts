import type { BusinessSettings } from '../../../core/settings/business.dto.js';
import { PAGE, type PrintedBrand, Sheet, STYLES, WIDTH } from '../../../platform/pdf/sheet.js';
import { neutrals } from '../../../shared/brand.js';
import { guideTitleOf, mentionsSolar } from '../../../shared/landing-copy.js';
import { formatMoney } from '../../../shared/money.js';
import { GENERAL_EDITION } from './general-edition.js';
import { type Block, type Edition, SOLAR_EDITION } from './guide-copy.js';
import { drawFees, drawScorecard } from './guide-drawings.js';

const BODY = { size: 10.5 };
const INSET = { x: 18, width: WIDTH - 36 };

/** A cover, then a page for each chapter. */
export function renderGuide(
  business: BusinessSettings & { updatedAt: Date },
  staffKind: string,
  brand: PrintedBrand,
  publicUrl: string,
): Promise<Buffer> {
  const edition = mentionsSolar(staffKind) ? SOLAR_EDITION : GENERAL_EDITION;
  const { chapters } = edition;
  const sheet = new Sheet(
    {
      Title: guideTitleOf(staffKind),
      Author: business.tradingName,
      CreationDate: business.updatedAt,
    },
    brand,
  );
  drawCover(sheet, business.tradingName, guideTitleOf(staffKind), edition);
  chapters.forEach(({ title, intro, blocks }, index) => {
    sheet.newPage();
    sheet.text(
      `Step ${index + 1} of ${chapters.length}`,
      { ...STYLES.strong, colour: sheet.palette.primaryBright },
      4,
    );
    sheet.text(title, STYLES.title, 10);
    sheet.text(intro, { size: 11.5, colour: neutrals.muted }, 20);
    for (const block of blocks) drawBlock(sheet, block, edition);
  });
  drawInvitation(sheet, business, publicUrl);
  return sheet.finish(`${business.tradingName} · General information, not legal advice`, 1);
}

function drawCover(sheet: Sheet, tradingName: string, title: string, { chapters }: Edition) {
  const [horizon, radius, middle] = [600, 150, PAGE.width - PAGE.margin - 150];
  sheet.pdf.rect(0, 0, PAGE.width, horizon).fill(sheet.palette.primary);
  sheet.pdf.circle(middle, horizon, radius).fill(sheet.palette.accentOnDark);
  sheet.pdf.rect(0, horizon, PAGE.width, PAGE.height - horizon).fill(neutrals.paper);
  sheet.masthead(tradingName, 'The hiring guide', true);
  sheet.y = 170;
  sheet.text(title, { ...STYLES.title, size: 42, leading: 1.1, colour: neutrals.surface }, 18);
  sheet.row([
    {
      width: 340,
      texts: [
        [
          'A six-step method for Australian business owners, with the questions to ask and a scorecard to print.',
          { size: 13, colour: sheet.palette.onPrimaryMuted },
        ],
      ],
    },
  ]);
  sheet.y = horizon + 52;
  const half = chapters.length / 2;
  for (let line = 0; line < half; line++) {
    sheet.row(
      [line, line + half].flatMap((index, side) => [
        {
          x: side * 235,
          texts: [
            [String(index + 1), { ...BODY, font: 'strong', colour: sheet.palette.primaryBright }],
          ],
        },
        { x: side * 235 + 18, texts: [[chapters[index]?.title ?? '', BODY]] },
      ]),
      { after: 14 },
    );
  }
}

function drawBlock(sheet: Sheet, block: Block, { scorecard }: Edition) {
  if ('paragraph' in block) sheet.text(block.paragraph, BODY, 16);
  else if ('heading' in block) sheet.heading(block.heading);
  else if ('drawing' in block)
    ({ fees: drawFees, scorecard: drawScorecard })[block.drawing](sheet, scorecard);
  else if ('aside' in block) {
    const [title, text] = block.aside;
    sheet.row(
      [
        {
          ...INSET,
          texts: [
            [title, { ...BODY, font: 'strong' }],
            [text, BODY],
          ],
        },
      ],
      { fill: sheet.palette.accentSoft, padding: 14 },
    );
  } else {
    for (const [lead, text] of block.points) {
      sheet.row(
        [
          {
            texts: [
              [lead, { ...BODY, font: 'strong' }],
              [text, { size: 10, colour: neutrals.muted }],
            ],
          },
        ],
        { after: 13 },
      );
    }
    sheet.y += 10;
  }
}

function drawInvitation(
  sheet: Sheet,
  { tradingName, defaultFeeCents, phone }: BusinessSettings,
  publicUrl: string,
) {
  const url = `${publicUrl}/booking`;
  const offer =
    `${tradingName} finds and screens the candidates, and books them into your calendar, for a flat ` +
    `${formatMoney(defaultFeeCents)} a hire including GST. You pay only when your hire starts.`;
  sheet.y += 12;
  sheet.row(
    [
      {
        ...INSET,
        texts: [
          [
            'Rather have it done for you?',
            { ...STYLES.heading, size: 18, leading: 1.6, colour: neutrals.surface },
          ],
          [offer, { ...BODY, colour: sheet.palette.onPrimaryMuted }],
          [
            `Call ${phone}, or book at ${url.replace(/^https?:\/\//, '')}`,
            { ...BODY, font: 'strong', leading: 2.6, colour: sheet.palette.accentHoverOnDark },
          ],
        ],
      },
    ],
    { fill: sheet.palette.primary, padding: 16 },
  );
  sheet.pdf.link(PAGE.margin, sheet.y - 44, WIDTH, 30, url);
}
