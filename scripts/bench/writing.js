// The seed's notes, messages and resumes. In a sentence, %1$s is a trade, %2$s a town, %3$s a skill and %4$s a ticket.
import { list, pick } from './picks.js';

export const TRADES =
  'Solar Energy Roofing Electrical Plumbing Logistics Interiors Security Blinds Pumps';
export const TOWNS = `Geelong Melbourne Sydney Brisbane Perth Adelaide Ballarat Newcastle Hobart Darwin
  Bendigo Cairns Townsville Toowoomba Wollongong Launceston Albury Mackay Bunbury Dubbo`;
export const SKILLS =
  'Quoting HubSpot Xero Salesforce Payroll Tenders Negotiation Scheduling Onboarding CRM MYOB';
const TICKETS = 'forklift rigging dogging scaffolding asbestos excavator HR MC EWP RSA';

export const NOTE = [
  'Left a voicemail.',
  'Wants two people in %2$s.',
  'Ring back after the school holidays.',
  'Budget isn’t approved until the new quarter.',
  'Asked how the guarantee works if someone resigns.',
  'Has been let down by a percentage recruiter before.',
  'Prefers a text in the morning, as the afternoons are on site.',
  'Must have used %3$s.',
  'A current %4$s ticket would help.',
  'Moving from retail into %1$s.',
  'Their partner does the books and has the final say.',
  'Sent the fee guide and two case studies.',
];

export const ENQUIRY = [
  'We need a salesperson before the busy season.',
  'Our office manager is retiring in March.',
  'We’re opening a second branch in %2$s.',
  'Could you tell me what the flat fee covers?',
  'We advertised twice and nobody suitable applied.',
  'Ours is a family %1$s business with twelve staff.',
  'Someone who knows %3$s would be ideal.',
  'Please call after three, any weekday.',
];

export const EMAIL = [
  'Thanks for the shortlist, which arrived this morning.',
  'Could we move Thursday’s interview to the following week?',
  'The second candidate seemed the strongest on %3$s.',
  'I have attached the position description and our pay bands.',
  'The role is based in %2$s, with some travel.',
  'Accounts will pay the invoice at the end of the month.',
  'We would like to check two references before making an offer.',
  'Parking is behind the warehouse, through the side gate.',
  'Let me know if you need anything else from our end.',
  'Our director is away until Monday and wants to sit in.',
];

export const RESUME = [
  'Sales consultant for a %1$s installer, meeting quota in seven of eight quarters.',
  'Managed a territory of ninety trade accounts and reported weekly to the state manager.',
  'Answered inbound enquiries, prepared quotes and followed up every open opportunity.',
  'Trained four new starters in %3$s and wrote the team’s procedures.',
  'Holds a current %4$s licence and a first aid certificate.',
  'Reconciled supplier statements and processed fortnightly wages for sixty employees.',
  'Coordinated deliveries, stocktakes and returns across two warehouses.',
  'Completed a Certificate IV in Business at TAFE in %2$s.',
  'Resolved escalated complaints and lifted customer satisfaction by a fifth.',
  'Organised trade shows, product launches and regional roadshows.',
  'Supervised apprentices and kept the site’s safety records.',
  'Volunteers as treasurer of a junior football club.',
  'Built a pipeline from cold calls, referrals and door knocking.',
  'Kept diaries, minutes and travel for three executives.',
  'Cut overdue debts by a third within six months.',
  'Referees are available on request.',
];

/** SQL for a text of so many sentences. */
export function written(sentences, count, salt) {
  const any = `ARRAY['${sentences.join("', '")}']`;
  const parts = Array.from({ length: count }, (_, at) => pick(any, salt + at * 2));
  const words = [TRADES.toLowerCase(), TOWNS, SKILLS, TICKETS].map((choices, at) =>
    pick(list(choices), salt + 50 + at * 2),
  );
  return `format(concat_ws(' ', ${parts.join(', ')}), ${words.join(', ')})`;
}
