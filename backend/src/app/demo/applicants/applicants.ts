/** Those who apply for the demo's busiest role, earliest first. */
import type { SOURCE } from '../../../shared/pipeline.js';
import type { Topic } from '../../../shared/questions.js';
import type { TradeName } from './careers.js';

export type Applicant = [
  fullName: string,
  location: string,
  trade: TradeName,
  years: number,
  source: keyof typeof SOURCE,
];

// prettier-ignore
export const APPLICANTS: Applicant[] = [
  ['Hannah Delacroix', 'Highton, VIC', 'solar', 7, 'referral'],
  ['Oscar Lindqvist', 'Torquay, VIC', 'homes', 4, 'website'],
  ['Brodie Kearns', 'Corio, VIC', 'hospitality', 2, 'indeed'],
  ['Mara Quinlan', 'Geelong, VIC', 'solar', 4, 'seek'],
  ['Arjun Malhotra', 'Point Cook, VIC', 'solar', 9, 'linkedin'],
  ['Tiana Fonoti', 'Ipswich, QLD', 'retail', 3, 'indeed'],
  ['Callum Prentice', 'Lara, VIC', 'electrical', 11, 'seek'],
  ['Josephine Adeyemi', 'Werribee, VIC', 'homes', 8, 'seek'],
  ['Declan Rourke', 'Ballarat, VIC', 'showroom', 6, 'seek'],
  ['Mei-Ling Foo', 'Box Hill, VIC', 'phones', 5, 'linkedin'],
  ['Travis Holloway', 'Darwin, NT', 'hospitality', 6, 'indeed'],
  ['Georgia Katsaros', 'Ocean Grove, VIC', 'homes', 12, 'seek'],
  ['Yusuf Demir', 'Norlane, VIC', 'retail', 4, 'indeed'],
  ['Bridget Lacey', 'Belmont, VIC', 'solar', 3, 'website'],
  ['Lachlan Merrick', 'Colac, VIC', 'showroom', 10, 'seek'],
  ['Thuy Pham', 'Sunshine, VIC', 'solar', 6, 'seek'],
  ['Kane Whitlock', 'Leopold, VIC', 'electrical', 7, 'referral'],
  ['Simran Dhillon', 'Tarneit, VIC', 'phones', 3, 'indeed'],
  ['Patrick O’Dea', 'Drysdale, VIC', 'homes', 15, 'seek'],
  ['Eloise Varga', 'Newtown, VIC', 'hospitality', 1, 'website'],
  ['Mateo Ibarra', 'Footscray, VIC', 'solar', 2, 'linkedin'],
  ['Kirra Donovan', 'Grovedale, VIC', 'retail', 6, 'seek'],
  ['Stefan Jovanovic', 'Bell Park, VIC', 'showroom', 8, 'seek'],
  ['Amina Warsame', 'Hoppers Crossing, VIC', 'phones', 4, 'indeed'],
  ['Fletcher Boyd', 'Adelaide, SA', 'solar', 8, 'linkedin'],
  ['Renee Castellano', 'Geelong West, VIC', 'homes', 6, 'seek'],
  ['Harvey Stroud', 'Bannockburn, VIC', 'electrical', 5, 'website'],
  ['Nadia Haddad', 'Craigieburn, VIC', 'retail', 2, 'indeed'],
  ['Connor Blakeney', 'Barwon Heads, VIC', 'solar', 5, 'seek'],
  ['Wiremu Parata', 'Melton, VIC', 'homes', 3, 'seek'],
  ['Phoebe Ashworth', 'Geelong, VIC', 'phones', 2, 'website'],
  ['Rohan Perera', 'Dandenong, VIC', 'solar', 10, 'seek'],
  ['Maddison Tull', 'Whittington, VIC', 'hospitality', 4, 'indeed'],
  ['Giovanni Russo', 'Portarlington, VIC', 'showroom', 18, 'seek'],
  ['Leah Brandt', 'Anglesea, VIC', 'homes', 5, 'linkedin'],
  ['Jun Takeda', 'Melbourne, VIC', 'retail', 1, 'indeed'],
  ['Shane Pickering', 'Bendigo, VIC', 'electrical', 14, 'seek'],
  ['Caitlin Moss', 'Clifton Springs, VIC', 'solar', 6, 'referral'],
  ['Bilal Qureshi', 'Truganina, VIC', 'phones', 7, 'seek'],
  ['Imogen Sayer', 'Hobart, TAS', 'hospitality', 3, 'indeed'],
  ['Angus McPhail', 'Winchelsea, VIC', 'homes', 9, 'seek'],
  ['Maricel Santos', 'Corio, VIC', 'retail', 8, 'website'],
  ['Toby Nankervis', 'Torquay, VIC', 'solar', 1, 'seek'],
  ['Farah Rahimi', 'Geelong, VIC', 'showroom', 4, 'linkedin'],
  ['Dylan Creswick', 'Warrnambool, VIC', 'retail', 5, 'indeed'],
  ['Annika Sorensen', 'Queenscliff, VIC', 'solar', 8, 'seek'],
  ['Emmanuel Deng', 'Wyndham Vale, VIC', 'phones', 3, 'seek'],
  ['Stacey Burgoyne', 'Lara, VIC', 'homes', 7, 'indeed'],
  ['Nikhil Rao', 'Parramatta, NSW', 'solar', 4, 'linkedin'],
  ['Jesse Tarrant', 'Belmont, VIC', 'hospitality', 5, 'indeed'],
  ['Lucia Ferraro', 'Highton, VIC', 'showroom', 3, 'website'],
  ['Mitchell Oakes', 'Ocean Grove, VIC', 'electrical', 9, 'seek'],
  ['Xinyi Zhou', 'Carlton, VIC', 'retail', 2, 'indeed'],
  ['Warren Tibbs', 'Bacchus Marsh, VIC', 'homes', 20, 'seek'],
  ['Alinta Murray', 'Geelong, VIC', 'solar', 5, 'referral'],
  ['Kieran Doyle', 'Perth, WA', 'showroom', 7, 'seek'],
  ['Sasha Petrenko', 'Altona, VIC', 'phones', 6, 'linkedin'],
  ['Bianca Nardella', 'Leopold, VIC', 'homes', 2, 'seek'],
  ['Hugo Farrant', 'Jan Juc, VIC', 'hospitality', 2, 'website'],
  ['Tessa Okonkwo', 'Grovedale, VIC', 'solar', 6, 'seek'],
];

/** The must-have that each of these answers No to. */
export const LACKS: Partial<Record<string, Topic>> = {
  'Brodie Kearns': 'licence',
  'Eloise Varga': 'licence',
  'Mateo Ibarra': 'licence',
  'Jesse Tarrant': 'licence',
  'Hugo Farrant': 'right_to_work',
  'Fletcher Boyd': 'right_to_work',
};

/** The ACMA keeps too few mobile numbers for fiction, so the rest have its landlines. */
const MOBILES = `570 156, 570 158, 570 159, 570 313, 570 737, 571 266, 571 491, 571 804, 572 549,
  572 665, 572 983, 573 770, 573 087, 574 118, 574 632, 575 254, 575 789, 576 398, 576 801, 577 426,
  577 644, 578 957, 578 148, 578 888, 579 212, 579 760, 579 455`.split(/,\s+/);

const AREA_CODES: Partial<Record<string, number>> = { NSW: 2, QLD: 7, SA: 8, WA: 8, NT: 8 };
const DOMAINS = ['example.com', 'example.net', 'mail.example', 'example.org', 'post.example'];

export function contactOf([fullName, location]: Applicant, index: number) {
  const mobile = index % 2 === 1 && MOBILES[(index - 1) / 2];
  const area = AREA_CODES[location.replace(/.*, /, '')] ?? 3;
  const [given = '', family = ''] = fullName.toLowerCase().replace(/[’-]/g, '').split(' ');
  const names = [`${given}.${family}`, given + family, `${given.charAt(0)}.${family}`];
  return {
    email: `${names[index % names.length]}@${DOMAINS[index % DOMAINS.length]}`,
    phone: mobile ? `0491 ${mobile}` : `(0${area}) 7010 ${1130 + index * 143}`,
  };
}
