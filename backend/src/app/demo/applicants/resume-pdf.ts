/** Sets a resume in one of several layouts, as people's own templates would. */
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { plainFont } from '../../../platform/pdf/fonts.js';
import { PAGE } from '../../../platform/pdf/sheet.js';
import type { Job, ResumeContent } from './resume-content.js';

interface Layout {
  top: 'centred' | 'left' | 'banner' | 'sidebar';
  fonts: { name: string; bold: string; body: string };
  size: number;
  margin: number;
  headings: [profile: string, jobs: string, skills: string, study: string];
  isRuled?: boolean;
}

const TIMES = { name: 'Times-Bold', bold: 'Times-Bold', body: 'Times-Roman' };
const HELVETICA = { name: 'Helvetica-Bold', bold: 'Helvetica-Bold', body: 'Helvetica' };
/** The one typeface that is embedded, which takes far longer. */
const DISPLAY = 'display';

// prettier-ignore
const LAYOUTS: Layout[] = [
  { top: 'sidebar', fonts: HELVETICA, size: 9.5, margin: 40, headings: ['PROFILE', 'EXPERIENCE', 'SKILLS', 'EDUCATION'] },
  { top: 'centred', fonts: TIMES, size: 11.5, margin: 68, isRuled: true, headings: ['CAREER SUMMARY', 'EMPLOYMENT HISTORY', 'KEY SKILLS', 'EDUCATION'] },
  { top: 'banner', fonts: HELVETICA, size: 10, margin: 52, isRuled: true, headings: ['About me', 'Work experience', 'Skills', 'Education'] },
  { top: 'left', fonts: { ...HELVETICA, name: DISPLAY }, size: 10, margin: 60, headings: ['Summary', 'Experience', 'Skills', 'Qualifications'] },
  { top: 'left', fonts: { ...HELVETICA, body: 'Times-Roman' }, size: 12, margin: 72, isRuled: true, headings: ['Profile', 'Work history', 'Key skills', 'Education and training'] },
  { top: 'sidebar', fonts: TIMES, size: 10.5, margin: 40, isRuled: true, headings: ['Profile', 'Employment', 'Skills', 'Education'] },
  { top: 'centred', fonts: { ...HELVETICA, name: 'Helvetica' }, size: 10.5, margin: 64, headings: ['SUMMARY', 'PROFESSIONAL EXPERIENCE', 'SKILLS', 'EDUCATION'] },
];

const ACCENTS = ['#1f3a5f', '#222222', '#1d5c57', '#7a2e3a', '#44506b', '#8a4b1c'];
const [INK, GREY] = ['#222222', '#5c5c5c'];
const SIDEBAR = 196;
/** The height of a heading with its first lines. */
const HEADED = 80;

interface Style {
  font?: string;
  size?: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  indent?: number;
}

class ResumePdf {
  readonly pdf: PDFKit.PDFDocument;
  private left: number;
  private width: number;

  constructor(
    private readonly content: ResumeContent,
    private readonly layout: Layout,
    private readonly accent: string,
  ) {
    const { margin, fonts } = layout;
    const info = { Title: `${content.fullName} resume`, Author: content.fullName };
    this.pdf = new PDFDocument({ size: 'A4', margin, lang: 'en-AU', info });
    if (fonts.name === DISPLAY) this.pdf.registerFont(DISPLAY, plainFont(DISPLAY) as never);
    [this.left, this.width] = [margin, PAGE.width - 2 * margin];
  }

  draw(): void {
    const { content, layout } = this;
    const [profile, jobs] = layout.headings;
    if (layout.top === 'sidebar') this.sidebar();
    this.top();
    this.heading(profile);
    this.text(content.profile);
    this.heading(jobs);
    for (const job of content.jobs) this.job(job);
    if (layout.top !== 'sidebar') this.lists();
    if (!this.hasRoom(HEADED)) return;
    this.heading(this.cased('Referees'));
    this.text('Available on request.');
  }

  private top() {
    const { pdf, content, layout } = this;
    const isBanner = layout.top === 'banner';
    if (isBanner) pdf.rect(0, 0, PAGE.width, 132).fill(this.accent);
    const align = layout.top === 'centred' ? 'center' : 'left';
    const [strong, quiet] = isBanner ? ['white', 'white'] : [this.accent, GREY];
    pdf.y = isBanner ? 36 : layout.margin;
    this.text(content.fullName, { font: layout.fonts.name, size: 26, colour: strong, align });
    this.text(content.headline, { size: layout.size + 2, colour: quiet, align });
    pdf.y += 3;
    if (layout.top !== 'sidebar')
      this.text(content.contact.join('  |  '), { colour: quiet, align });
    if (isBanner) pdf.y = 140;
  }

  private sidebar() {
    const { pdf, layout } = this;
    pdf.rect(0, 0, SIDEBAR, PAGE.height).fillOpacity(0.1).fill(this.accent).fillOpacity(1);
    [this.left, this.width, pdf.y] = [24, SIDEBAR - 36, 96];
    this.heading(this.cased('Contact'));
    for (const line of this.content.contact) this.text(line);
    this.lists();
    [this.left, this.width] = [SIDEBAR + 26, PAGE.width - SIDEBAR - 26 - layout.margin];
  }

  private lists() {
    const { skills, study, licences } = this.content;
    const { headings, fonts, top } = this.layout;
    this.heading(headings[2]);
    if (top === 'sidebar') for (const skill of skills) this.bullet(skill);
    else this.text(skills.join(', '));
    this.heading(headings[3]);
    for (const [at, line] of study.entries()) this.text(line, at ? {} : { font: fonts.bold });
    if (licences.length > 0) this.heading(this.cased('Licences'));
    for (const licence of licences) this.bullet(licence);
  }

  private job({ title, employer, dates, bullets }: Job) {
    this.keepRoom(70);
    const { y } = this.pdf;
    this.text(title, { font: this.layout.fonts.bold });
    this.pdf.y = y;
    this.text(dates, { colour: GREY, align: 'right' });
    this.text(employer, { colour: this.accent });
    this.pdf.y += 2;
    for (const bullet of bullets) this.bullet(bullet);
    this.pdf.y += 8;
  }

  private heading(text: string) {
    const { pdf, layout } = this;
    this.keepRoom(HEADED);
    pdf.y += 14;
    this.text(text, { font: layout.fonts.bold, size: layout.size + 2, colour: this.accent });
    if (layout.isRuled) pdf.rect(this.left, pdf.y - 1, this.width, 0.6).fill(this.accent);
    pdf.y += 6;
  }

  private bullet(text: string) {
    this.keepRoom(32);
    const { y } = this.pdf;
    this.text('•');
    this.pdf.y = y;
    this.text(text, { indent: 12 });
  }

  private text(
    text: string,
    {
      font = this.layout.fonts.body,
      size = this.layout.size,
      colour = INK,
      align = 'left',
      indent = 0,
    }: Style = {},
  ) {
    const options = { width: this.width - indent, align, lineGap: 3 };
    this.pdf.font(font).fontSize(size).fillColor(colour);
    this.pdf.text(text, this.left + indent, this.pdf.y, options);
  }

  private hasRoom(height: number) {
    return this.pdf.y + height <= PAGE.height - this.layout.margin;
  }

  private keepRoom(height: number) {
    if (!this.hasRoom(height)) this.pdf.addPage();
  }

  private cased(heading: string) {
    return /[a-z]/.test(this.layout.headings[0]) ? heading : heading.toUpperCase();
  }
}

/** Each `style` is another pairing of a layout and a colour. */
export function resumePdf(content: ResumeContent, style: number): Promise<Buffer> {
  const layout = LAYOUTS[style % LAYOUTS.length] as Layout;
  const resume = new ResumePdf(content, layout, ACCENTS[style % ACCENTS.length] as string);
  resume.draw();
  resume.pdf.end();
  return buffer(resume.pdf);
}
