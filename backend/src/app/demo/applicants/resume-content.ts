/** Makes up what an applicant's resume says. The same person always gets the same one. */
import { createHash } from 'node:crypto';
import type { Applicant } from './applicants.js';
import { type Trade, type TradeName, TRADES } from './careers.js';

export interface Job {
  title: string;
  employer: string;
  dates: string;
  bullets: string[];
}

export interface ResumeContent {
  fullName: string;
  headline: string;
  contact: string[];
  profile: string;
  jobs: Job[];
  skills: string[];
  study: string[];
  licences: string[];
}

const COLLEGES = ['Barwon Institute', 'Western Plains TAFE', 'Port Phillip College'];

/** Chance that is decided by a name. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: string) {}

  between(least: number, most: number): number {
    const hash = createHash('sha256').update(`${this.seed} ${this.rolls++}`).digest();
    return least + (hash.readUInt32BE() % (most - least + 1));
  }

  one<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  shuffled<T>(choices: readonly T[]): T[] {
    const left = [...choices];
    return choices.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

function monthAgo(months: number): string {
  const now = new Date();
  const then = new Date(now.getFullYear(), now.getMonth() - months);
  return `${MONTHS[then.getMonth()]} ${then.getFullYear()}`;
}

/** The latest first. A long career began in another trade. */
function jobsOf(trade: Trade, years: number, dice: Dice): Job[] {
  const count = Math.min(1 + Math.floor(years / 2), trade.before ? 5 : 3);
  const earlier: Trade = trade.before ? TRADES[trade.before as TradeName] : trade;
  const pools = new Map(
    [trade, earlier].map((one) => [
      one,
      { employers: dice.shuffled(one.employers), bullets: dice.shuffled(one.bullets) },
    ]),
  );
  const ends = Array.from({ length: count }, (_, at) =>
    at === 0 ? 0 : Math.round((years * 12 * at) / count) + dice.between(-4, 4),
  );
  return ends.map((end, at) => {
    const its = at < 2 ? trade : earlier;
    const pool = pools.get(its);
    const rank = its === trade ? at + Number(years < 6) : its.titles.length - count + at;
    return {
      title: its.titles[Math.min(rank, its.titles.length - 1)] ?? '',
      employer: pool?.employers.pop() ?? '',
      dates: `${monthAgo(ends[at + 1] ?? years * 12 + 2)} – ${at === 0 ? 'Present' : monthAgo(end + 1)}`,
      bullets: (pool?.bullets.splice(0, Math.max((trade.before ? 4 : 3) - at, 2)) ?? []).map(
        (bullet) =>
          bullet.replace(/\{(\d+)-(\d+)\}/g, (_, least: string, most: string) =>
            String(dice.between(Number(least), Number(most))),
          ),
      ),
    };
  });
}

export function resumeContentOf(
  [fullName, location, tradeName, years]: Applicant,
  { email, phone }: { email: string; phone: string },
  hasLicence: boolean,
): ResumeContent {
  const dice = new Dice(fullName);
  const trade: Trade = TRADES[tradeName];
  const jobs = jobsOf(trade, years, dice);
  const finished = new Date().getFullYear() - years - dice.between(0, 2);
  return {
    fullName,
    headline: jobs[0]?.title ?? '',
    contact: [location.replace(',', ''), phone, email],
    profile: dice.one(trade.profiles),
    jobs,
    skills: dice.shuffled(trade.skills).slice(0, dice.between(5, 7)),
    study: [dice.one(trade.study), `${dice.one(COLLEGES)}, ${finished}`],
    licences: [...(hasLicence ? ['Full driver licence'] : []), ...(trade.licences ?? [])],
  };
}
