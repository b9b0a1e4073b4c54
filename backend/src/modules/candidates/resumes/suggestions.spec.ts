import fc from 'fast-check';
import { suggestFrom } from './suggestions.js';

const from = (text, name = 'cv.pdf') => suggestFrom(text, name);

test.each([
  ['CURRICULUM VITAE\nMARY-JANE O’BRIEN', 'Mary-Jane O’Brien'],
  ['Resume of Linh Nguyễn', 'Linh Nguyễn'],
  ['Name: Tom McLeod', 'Tom McLeod'],
  ['Jo van der Berg | jo@example.com', 'Jo van der Berg'],
  ['Sales Representative\nSam Okafor, MBA', 'Sam Okafor'],
  ['hi my name is jo cole im 19 and want work', 'Jo Cole'],
  ['Diesel Fitter / Heavy Plant\nWiremu Tane', 'Wiremu Tane'],
  ['李明\n销售', '李明'],
  ['Professional Summary\nI sell things', null],
])('the name in %j is %j', (text, name) => {
  expect(from(text).fullName).toBe(name);
});

test.each([
  '0491 570 156',
  '+61 491 570 156',
  '(03) 5550 1234',
  '+61 (0)3 5550 1234',
  '0491-570-156',
  '+64 21 555 0123',
])('the phone %s is found among dates and an ABN', (phone) => {
  expect(from(`2019-2023 ABN 51 824 753 556\nM: ${phone}\n2020`).phone).toBe(phone);
});

test('a part of a state is not taken for the town', () => {
  expect(from('Jo Cole\nCairns, Far North Queensland').location).toBe('Cairns QLD');
});

test('a skill is whole words, in any case or punctuation', () => {
  expect(from('Xerox copiers, DOOR TO DOOR and microsoft\nexcel').skills).toEqual([
    'Door-to-door',
    'Microsoft Excel',
  ]);
});

test('whatever the text, a suggestion fits the field that it is for', () => {
  const text = fc.string({
    unit: fc.oneof(
      fc.constantFrom('Jo ', 'a@b.co', '04', '\n', '.'),
      fc.string({ unit: 'grapheme', maxLength: 1 }),
    ),
    size: 'medium',
  });
  fc.assert(
    fc.property(text, text, (body, name) => {
      const { fullName, email, phone } = from(body, name);
      expect(
        [fullName, email, phone].filter((value) => value === '' || value?.length > 200),
      ).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a referee’s details are not taken for the candidate’s', () => {
  const referees = 'Tom Baker\nReferees\nBob, bob@example.com, 0491 570 156\n';
  expect(suggestFrom(referees, 'cv.txt', [])).toMatchObject({ email: null, phone: null });
  expect(suggestFrom(`${referees}Contact\ntom@example.com`, 'cv.txt', []).email).toBe(
    'tom@example.com',
  );
});

const NOW = new Date('2026-12-01');
const below = (details, inUse) => suggestFrom(`Jo Black\n${details}`, 'cv.txt', inUse, NOW);

test.each([
  ['Human Resources\nSam Okafor\n0491 570 156', 'Sam Okafor'],
  ['Trusted Closer\nSam Okafor\nsokafor@example.com', 'Sam Okafor'],
  ['Apex Recruitment Group\nCandidate: Sam Okafor', 'Sam Okafor'],
  ['Skills\nTyping\nSAM OKAFOR\nRECEPTIONIST\nProfile\nCalm.', 'Sam Okafor'],
  ['Sam Okafor\nWork referees (by phone)\nBob Ray\nbob.ray@example.com', 'Sam Okafor'],
  ['OKAFOR, Sam', 'Sam Okafor'],
  ['S A M  O K A F O R', 'Sam Okafor'],
  ['Surname: Okafor\nGiven names: Sam', 'Sam Okafor'],
  [
    '1 May 2026\nHelen Marsh\nSunward Pty Ltd\nDear Helen,\nHello.\nRegards,\nSam Okafor',
    'Sam Okafor',
  ],
  ['Summary\nI sell things.\nReferees\nHelen Marsh\nhelen.marsh@example.com', null],
])('the name in %j is %j', (text, name) => {
  expect(from(text).fullName).toBe(name);
});

test.each(['123-456-7890', '+123-456-7890', '(555) 555-5555', '(+82) 10-5555-0143', '5550 1234'])(
  '%s, given as their phone, is suggested though it may be made up',
  (phone) => {
    expect(below(`Geelong VIC | ${phone} | jo@example.com`).phone).toBe(phone);
  },
);

test.each([
  '2015 - 2019',
  '01.2015 - 03.2019',
  '51 824 753 556',
  'Licence No: 0491570156',
  'DOB 03.11.1990',
  'Fax 03 5550 1234',
  'Emergency contact: Al 0491 570 156',
  'Experience\nClerk, Acme, 2019 - 2020\nPhone: 03 5550 1234',
])('%j has no phone of theirs', (details) => {
  expect(below(details).phone).toBeNull();
});

test.each([
  ['12 St Georges Rd, St Kilda VIC 3182', 'St Kilda VIC'],
  ['14 Smith Street\nCollingwood\nVIC 3066', 'Collingwood VIC'],
  ['Melbourne, Victoria, Australia', 'Melbourne VIC'],
  ['Richmond 3121', 'Richmond VIC'],
  ['Richmond', 'Richmond'],
  ['Richmond, VA', 'Richmond, VA'],
  ['San Francisco, CA 94105', 'San Francisco, CA'],
  ['Wombat Hollow NSW 2577', 'Wombat Hollow NSW'],
  ['Summary\nA Geelong-based electrician.', 'Geelong VIC'],
  ['Place of birth: Manila, Philippines', null],
  ['Territory Manager, NSW', null],
  ['Experience\nClerk, Acme, Perth WA, 2019 - 2020', null],
])('someone with %j lives in %j', (details, location) => {
  expect(below(details).location).toBe(location);
});

test.each([
  ['Sam Okafor FCPA GAICD BCom', 'Sam Okafor'],
  ['Sam Wei NG', 'Sam Wei NG'],
  ['Associate Professor Samira ‘Sam’ Okafor she/her', 'Samira Okafor'],
  ['LI Ming 李明', 'LI Ming'],
  ['De Silva, Rohan', 'Rohan De Silva'],
  ['Sam Okafor Mobile: 0491 570 156', 'Sam Okafor'],
  ['Private and confidential\nResume\nof\nMr Sam J. Carpenter', 'Sam J. Carpenter'],
  ['First name\nSam\nLast name\nOkafor', 'Sam Okafor'],
  ['SAMOKAFOR\nsam.okafor@example.com', 'Sam Okafor'],
  ['*  S A M  O K A F O R  *', 'Sam Okafor'],
  ['Rev Patel', 'Rev Patel'],
  ['Name: Wulandari', 'Wulandari'],
  ['Reliable\n0491 570 156', null],
  ['LinkedIn\n0491 570 156', null],
  ['First Last\n0491 570 156', null],
])('the words around the name in %j leave %j', (text, name) => {
  expect(from(text).fullName).toBe(name);
});

test.each([
  [['Maya', 'Devi', 'Raman'], 'Maya Devi Raman'],
  [['Maya Raman', 'Heavy Diesel'], 'Maya Raman'],
  [['MR', 'Maya Raman'], 'Maya Raman'],
  [['Maya Holling-', 'worth'], 'Maya Hollingworth'],
])('the large lines %j are the name %j', (lines, name) => {
  expect(from(lines.map((text) => ({ text, size: 2 }))).fullName).toBe(name);
});

test.each([
  ['Geelong VIC, open to relocation', 'Geelong VIC'],
  ['A Geelong VIC', 'Geelong VIC'],
  ['**Location:** Geelong', 'Geelong VIC'],
  ['jo@example.com|Geelong, VIC', 'Geelong VIC'],
  ['High Street Geelong VIC 3220', 'Geelong VIC'],
  ['Parramatta Sydney NSW 2150', 'Parramatta NSW'],
  ['Caboolture, Moreton Bay, QLD', 'Caboolture QLD'],
  ['South East Melbourne', 'Melbourne VIC'],
  ['4 High St, Wombat\nHollow, NSW', 'Wombat Hollow NSW'],
  ['4 High St, Castle Hill, New\nSouth Wales', 'Castle Hill NSW'],
  ['4 High St\nWombat Hollow', 'Wombat Hollow'],
  ['Address\tEmail\nDarwin N.T. 0800\tjo@example.com', 'Darwin NT'],
  ['Skills\nEmail\njo.black@example.com\nPhone\n0491 570 156\nAddress\nGeelong', 'Geelong VIC'],
  ['4 Forest Grove Ave, Mesa, Arizona 85201', 'Mesa, Arizona'],
  ['4 Lake Road\nRotorua 3010', 'Rotorua'],
  ['Lahore Pakistan', 'Lahore, Pakistan'],
  ['Leeds LS1 4AB', 'Leeds'],
  ['Currently in Cairns', 'Cairns QLD'],
  ['Geelong, Wadawurrung Country', 'Geelong VIC'],
  ['Carlton North 3054, Melbourne', 'Carlton North VIC'],
  ['Villa 2, Rose Village, 4 High St, Geelong VIC', 'Geelong VIC'],
  ['Odense, Denmark', 'Odense, Denmark'],
  ['Toyota Canada', null],
  ['Bright, friendly team player', null],
  ['Sale or return specialist', null],
  ['Westpac (Sydney)', null],
  ['Remote (Sydney)', 'Sydney NSW'],
  ['BCom, CA', null],
  ['Nationality\nIndia', null],
  ['Position applied for\tClerk, Sydney', null],
])('the address in %j is in %j', (details, location) => {
  expect(below(details).location).toBe(location);
});

test.each([
  ['jo@example.com|0491 570 156', { phone: '0491 570 156' }],
  ['0491570156, 0491570157', { phone: '0491570156' }],
  ['Geelong 3220 0491 570 156', { phone: '0491 570 156' }],
  ['+61 491\n570 156', { phone: '+61 491 570 156' }],
  ['0491 570', { phone: null }],
  ['Mum’s mobile: 0491 570 157\nMobile: 0491 570 156', { phone: '0491 570 156' }],
  ['jo.\nblack@example.com', { email: 'jo.black@example.com' }],
  ['team.\njo@example.com', { email: 'jo@example.com' }],
  ['www.joblack.com.\njo@example.com', { email: 'jo@example.com' }],
  ['Senior designer @ example.net\nhi@example.com', { email: 'hi@example.com' }],
  ['joblack.com\njo@example.com', { email: 'jo@example.com' }],
  ['jo\\_black @example.com', { email: 'jo_black@example.com' }],
])('%j gives %j', (details, found) => {
  expect(below(details)).toMatchObject(found);
});

test('a name is not taken for a town', () => {
  expect(from('CLAYTON\nJORDAN\ncj@example.com')).toMatchObject({
    fullName: 'Clayton Jordan',
    location: null,
  });
});

test('years are summed with overlaps counted once, unless the resume states them', () => {
  const jobs =
    'Experience\nAcme Pty Ltd\nClerk\nJan 2020 – present\n• Filed\nBakehouse\nBaker\n2018 to 06/2021';
  expect(below(jobs)).toMatchObject({
    yearsExperience: 8,
    workHistory: [
      { title: 'Clerk', employer: 'Acme Pty Ltd', from: '2020-01', to: null },
      { title: 'Baker', employer: 'Bakehouse', from: '2018', to: '2021-06' },
    ],
    quotes: { yearsExperience: 'Jan 2020 – present, 2018 to 06/2021' },
  });
  expect(below(`I am 40 years old, with twelve years’ experience.\n${jobs}`)).toMatchObject({
    yearsExperience: 12,
    quotes: { yearsExperience: 'twelve years’ experience' },
  });
});

test('listed skills are as written, and known ones take the spelling that is in use', () => {
  const text = 'I excel at door knocking.\nSkills\nLanguages: C++, C#\nLatte art; sfdc';
  expect(below(text, ['Salesforce', 'Word']).skills).toEqual([
    'C++',
    'C#',
    'Latte art',
    'Salesforce',
    'Door-to-door',
  ]);
});

test('a licence that has lapsed, or that they would get, is not theirs', () => {
  const text =
    'Willing to obtain a White Card.\nTickets\nForklift ticket\nRSA (expired)\nBoat licence';
  expect(below(text).licences).toEqual(['Forklift licence', 'Boat licence']);
});

test('details in any order, with any separator, read the same', () => {
  const details = [
    'Geelong VIC 3220',
    '0491 570 156',
    'jo@example.com',
    'linkedin.com/in/jo-1234567',
  ];
  fc.assert(
    fc.property(
      fc.shuffledSubarray(details, { minLength: 4 }),
      fc.constantFrom('\n', '\t', ' | ', ' • ', ' - '),
      (order, separator) => {
        expect(below(order.join(separator))).toMatchObject({
          fullName: 'Jo Black',
          email: 'jo@example.com',
          phone: '0491 570 156',
          location: 'Geelong VIC',
        });
      },
    ),
    { seed: 1 },
  );
});

test('plain text with a sidebar first, shortened words and spaces for columns is read', () => {
  const text = `Contact
mei.chua@example.com
Skills
Canva
Mei Lin Chua
Night Filler
Summary
Retail, 10+ yrs exp.
Experience
2019 - 2022   Harbour Grocers   Team Member`;
  expect(suggestFrom(text, 'cv.txt')).toMatchObject({
    fullName: 'Mei Lin Chua',
    yearsExperience: 10,
    skills: ['Canva'],
    workHistory: [{ title: 'Team Member', employer: 'Harbour Grocers' }],
  });
});
