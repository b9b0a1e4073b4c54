/** The working lives that the demo's resumes are drawn from. Every employer is invented. */

/** In a bullet, `{a-b}` stands for a number in that range. */
export interface Trade {
  /** The most senior first. */
  titles: string[];
  employers: string[];
  bullets: string[];
  skills: string[];
  profiles: string[];
  /** What such a person types on the form. */
  pitches: string[];
  study: string[];
  licences?: string[];
  /** What they did before, if they have not always done this. */
  before?: string;
}

// prettier-ignore
export const TRADES = {
  solar: {
    titles: ['Senior Solar Consultant', 'Solar Sales Consultant', 'Energy Consultant'],
    employers: ['Corio Bay Solar', 'Brightacre Energy', 'Otway Sun Co', 'Redgum Renewables', 'Southerly Solar & Battery', 'Kilowatt Lane', 'Moorabool Power Co'],
    bullets: [
      'Ran {9-14} in-home consultations a week and closed {28-44}% of them',
      'Sold {380-920} kW of residential solar last financial year, {104-131}% of target',
      'Added battery storage to {22-48}% of systems, up from one in ten',
      'Designed and priced each system at the kitchen table, in Pylon',
      'Kept a pipeline of about {60-140} open quotes in HubSpot',
      'Won {18-35}% of new business from past customers’ referrals',
      'Explained rebates, STCs and finance in plain language, with {1-4} cancellations in a year',
      'Checked roofs, shading and switchboards before handing over to the installers',
      'Took {2-5} new consultants on the road for their first month',
    ],
    skills: ['Solar sales', 'Battery storage', 'In-home sales', 'HubSpot', 'Solar design', 'OpenSolar', 'Site assessment', 'Objection handling', 'Quoting'],
    profiles: [
      'Solar consultant who would rather size a system properly than discount it. Most of my work now comes from people I have sold to before.',
      'Residential energy specialist with a steady record against target. At ease on a roof, in a switchboard and across a kitchen table.',
      'I help households read their power bill and decide what is worth buying. Looking for an installer that does its own work and stands behind it.',
    ],
    pitches: ['I sell residential solar now and want to work for a local installer.', 'Over target for the last six quarters. Happy to bring my figures.', 'My current firm has moved to subcontract installers and I would like a change.'],
    study: ['Certificate IV in Business', 'Short course in grid-connect PV design', 'Diploma of Leadership and Management'],
    before: 'phones',
  },
  homes: {
    titles: ['Senior Design Consultant', 'In-Home Sales Consultant', 'Sales Consultant'],
    employers: ['Bellarine Blinds & Awnings', 'Hearthstone Kitchens', 'Clearview Double Glazing', 'Tallowood Flooring', 'Westcoast Ducted Air', 'Stockyard Sheds & Patios'],
    bullets: [
      'Visited {12-18} homes a week to measure, quote and close on the day',
      'Wrote ${700-980},000 of orders a year, at an average of ${4-9},500',
      'Converted {31-52}% of company leads, second in a team of {5-9}',
      'Followed up every quote within two days, using HubSpot',
      'Looked after a territory from Werribee to Colac',
      'Staffed the stand at home shows and booked {30-70} visits from each',
      'Arranged interest-free finance for about a third of customers',
      'Saw each job through to installation, and sorted out any complaint in person',
    ],
    skills: ['In-home sales', 'Quoting', 'Closing sales', 'HubSpot', 'Territory management', 'Negotiation', 'Customer service', 'Reading plans'],
    profiles: [
      'Home improvement consultant who listens first and quotes on the spot. Organised, punctual and used to evening appointments.',
      'Face-to-face salesperson with a record of high-value orders in the home. Keen to move into renewable energy.',
      'I have sat at more than a thousand kitchen tables and still enjoy it. I learn products quickly and keep my promises.',
    ],
    pitches: ['In-home sales is what I do best, and I want a product that I believe in.', 'I already cover Geelong and the Surf Coast by car.', 'We put panels on our own house last year and I have been interested ever since.'],
    study: ['Certificate IV in Interior Decoration', 'Certificate III in Business', 'Diploma of Marketing and Communication'],
    before: 'retail',
  },
  phones: {
    titles: ['Inside Sales Team Leader', 'Inside Sales Representative', 'Customer Service Officer'],
    employers: ['Lumen Street Energy', 'Barwon Mutual Insurance', 'Fernlea Broadband', 'Switchwise Compare', 'Harbour & Plains Health Fund', 'Northgate Finance'],
    bullets: [
      'Made {60-95} outbound calls a day and averaged {103-124}% of target',
      'Booked {25-45} appointments a week for the field team',
      'Kept {58-76}% of customers who rang to leave',
      'Logged every call and follow-up in HubSpot',
      'Scored above {90-96}% in call quality audits for a full year',
      'Coached {3-8} new starters through their first month on the phones',
      'Handled billing questions and complaints without escalating',
    ],
    skills: ['Outbound calls', 'Appointment setting', 'HubSpot', 'Salesforce', 'Objection handling', 'Customer retention', 'Microsoft Excel'],
    profiles: [
      'Target-driven phone salesperson, ready to get out from behind the headset and meet customers in person.',
      'Clear, patient communicator with a background in busy contact centres. I keep good notes and always call back.',
    ],
    pitches: ['I book the appointments now and would like to be the one who goes to them.', 'Top three on my floor for most of this year.'],
    study: ['Certificate III in Customer Engagement', 'Certificate IV in Business'],
    before: 'hospitality',
  },
  electrical: {
    titles: ['Leading Hand, Solar', 'Electrician', 'Apprentice Electrician'],
    employers: ['Pakington Electrical', 'You Yangs Electrical & Solar', 'Ampere Brothers', 'Leigh River Electrics', 'Coastwire Services'],
    bullets: [
      'Installed more than {200-600} rooftop systems and {40-120} home batteries',
      'Did site inspections and prepared quotes for the owner',
      'Led a crew of {2-4}, with no failed inspections in the last year',
      'Walked each customer through their inverter and app at handover',
      'Upgraded switchboards and fitted EV chargers',
      'Found and fixed faults under warranty',
    ],
    skills: ['Solar installation', 'Battery storage', 'Site assessment', 'Fault finding', 'Quoting', 'simPRO', 'Inverters'],
    profiles: [
      'Licensed electrician looking to come off the roof and into sales. I know what can be installed, and I can explain why.',
      'Tradesperson whom customers ask for by name. I already do most of our quoting and would like to do it full time.',
    ],
    pitches: ['I have installed for years and want to move to the sales side.', 'No sales title yet, but I quote most of our jobs.'],
    study: ['Certificate III in Electrotechnology Electrician'],
    licences: ['A Grade electrical licence', 'White Card', 'Working at heights'],
  },
  showroom: {
    titles: ['Business Manager', 'Sales Executive', 'Sales Cadet'],
    employers: ['Latrobe Terrace Motors', 'Ocean Road Caravans', 'Highton & Hale Real Estate', 'Armstrong Display Homes', 'Breakwater Marine'],
    bullets: [
      'Closed {11-19} sales a month, against a target of 12',
      'Negotiated price, trade-ins and finance on purchases up to ${60-140},000',
      'Built a book of {150-400} repeat and referred customers',
      'Named salesperson of the quarter {2-5} times',
      'Answered web enquiries within {10-20} minutes, through Salesforce',
      'Kept customer satisfaction above {91-97}%',
    ],
    skills: ['Negotiation', 'Closing sales', 'Lead generation', 'Salesforce', 'B2C sales', 'Upselling'],
    profiles: [
      'Commission salesperson used to large, considered purchases. I want weekday work and a growing industry.',
      'Confident closer with a loyal customer base and a tidy pipeline.',
    ],
    pitches: ['Used to commission and big-ticket sales. I would like my weekends back.', 'New to solar, but I pick up products fast.'],
    study: ['Certificate IV in Real Estate Practice', 'Bachelor of Commerce (Marketing)'],
    before: 'retail',
  },
  retail: {
    titles: ['Assistant Store Manager', 'Senior Sales Assistant', 'Sales Assistant'],
    employers: ['Volt & Vine Appliances', 'Market Square Mobiles', 'Ironside Hardware', 'Sleepwell Bedding', 'Point Impossible Surf Co'],
    bullets: [
      'Beat a personal sales budget in {8-11} months of 12',
      'Served {40-90} customers a day and advised on products',
      'Opened and closed the store, and balanced the tills',
      'Lifted add-on sales by {9-24}% by changing the counter display',
      'Wrote rosters for {6-14} casual staff',
      'Ran the yearly stocktake',
    ],
    skills: ['Retail sales', 'Customer service', 'Upselling', 'Merchandising', 'Cash handling', 'Rostering'],
    profiles: [
      'Friendly, reliable retail all-rounder who is looking for a first step into field sales.',
      'I enjoy working out what a customer really needs, and I am ready for a role with more room to earn.',
    ],
    pitches: ['Looking for my first role outside retail.', 'Hard worker, available straight away.'],
    study: ['Certificate III in Retail', 'Victorian Certificate of Education'],
    before: 'hospitality',
  },
  hospitality: {
    titles: ['Venue Supervisor', 'Barista', 'Food and Beverage Attendant'],
    employers: ['The Tin Pelican', 'Little Malop Roasters', 'Eastern Beach Pavilion', 'Two Magpies Bistro'],
    bullets: [
      'Looked after up to {80-180} guests a shift',
      'Trained {4-10} new staff on the floor and the till',
      'Took bookings and sold function packages',
      'Ordered stock and dealt with suppliers',
      'Stayed calm and cheerful through the summer rush',
    ],
    skills: ['Customer service', 'Cash handling', 'Teamwork', 'Complaint handling', 'Time management'],
    profiles: [
      'Outgoing and quick on my feet, and looking for a career with daytime hours.',
      'People person with a strong work ethic. I have no sales background yet, but I am keen to be trained.',
    ],
    pitches: ['I am after a career change and am willing to learn.', 'Please see my resume.'],
    study: ['Certificate III in Hospitality', 'Bachelor of Environmental Science'],
    licences: ['Responsible Service of Alcohol'],
  },
} satisfies Record<string, Trade>;

export type TradeName = keyof typeof TRADES;
