/**
 * Each line is one skill: its usual name, then other ways to write it. Those after a semicolon are
 * ordinary words too, so they count only where a resume lists them.
 */

const SALES = `
Account management, key account management, managing accounts, account manager, key accounts
Appointment setting, appointment setter, setting appointments, booking appointments, booked appointments
B2B sales, B2B, business to business
B2C sales, B2C, business to consumer
Business development, BDM, new business
Call centre, call center, call centres, contact centre, contact centres, contact center
Cash handling, handling cash, cash management
Closing sales, closing deals, deal closing, sales closing; closing
Cold calling, cold calls, cold call, cold called, cold outreach
Complaint handling, complaints handling, handling complaints, complaint resolution, resolving complaints
Consultative selling, solution selling, consultative sales
CRM, CRMs, customer relationship management
Customer retention, client retention; retention
Customer service, customer support, customer care, client service
Customer success, client success
Door-to-door, door knocking, doorknocking, door knocker, doorknocker, D2D
Field sales, outside sales, territory sales
HubSpot, Hub Spot
In-home sales, in-home consultations, in-home selling
Inbound calls, inbound sales, inbound enquiries
Inside sales, phone sales, internal sales
Lead generation, lead gen, generating leads, prospecting
Merchandising, visual merchandising
Negotiation, negotiations, negotiating
Objection handling, handling objections, overcoming objections
Outbound calls, outbound calling, outbound sales
Pipedrive
Pipeline management, sales pipeline
Point of sale, POS, EFTPOS
Quoting, quotations, preparing quotes, prepared quotes; quotes
Retail sales, retail selling, retail assistant
Salesforce, SFDC
Telemarketing, telesales, telemarketer
Tenders, tendering, tender writing, bid writing
Territory management
Upselling, up-selling, cross-selling
Zendesk
Zoho`;

const MARKETING = `
Adobe Illustrator; Illustrator
Adobe InDesign, InDesign
Adobe Photoshop, Photoshop
Canva
Copywriting, copywriter
Digital marketing, online marketing
Email marketing, EDMs
Figma
Google Ads, AdWords
Google Analytics, GA4
Mailchimp
SEO, search engine optimisation, search engine optimization
Shopify
Social media marketing, social media management; social media
WordPress`;

const SOLAR = `
Battery storage, home batteries, solar batteries, battery systems, energy storage, BESS
Commercial solar, C&I solar
Energy retail, energy retailer
EV chargers, EV charger, EV charging
Heat pumps, heat pump
Inverters, inverter
OpenSolar, Open Solar
PVsyst
Pylon
Residential solar, domestic solar
Site assessment, site assessments, site inspections, site surveys
Solar design, solar system design, PV design
Solar installation, solar installations, solar installer, PV installation, installing solar
Solar sales, selling solar, sold solar, solar consultant
STCs, small-scale technology certificates`;

const TRADES = `
Air conditioning, airconditioning, HVAC, split systems
AroFlo
AutoCAD, Auto CAD
Bricklaying, bricklayer
Cabinet making, cabinetmaking, cabinet maker, joinery
Carpentry
Concreting, concreter
Data cabling, structured cabling
Estimating, estimator, cost estimation
Fabrication, boilermaking, boilermaker
Fault finding, fault diagnosis
Gas fitting, gasfitting, gasfitter, gas fitter
Hand and power tools, power tools, hand tools
Inventory management, stock control, inventory control, stock management, stocktake, stocktakes
Landscaping, landscaper
Manual handling
Pick packing, pick and pack, picking and packing, order picking, pick packer
Plastering, plasterer
PLC programming, PLCs
Plumbing, plumber
Preventive maintenance, preventative maintenance
Reading plans, plan reading, blueprint reading, reading blueprints
Refrigeration
RF scanning, RF scanner, RF scanners
Roofing, roofer
ServiceM8, Service M8
simPRO
Switchboards, switchboard upgrades
Tiling, tiler
Warehousing, warehouse operations, storeperson
Welding, welder
Work health and safety, WHS, OHS, OH&S, WH&S, workplace health and safety, occupational health and safety`;

const ADMIN = `
Data entry
Diary management, calendar management
Event management, event planning, event coordination
Google Workspace, G Suite, Google Suite
Microsoft Excel, Excel, MS Excel
Microsoft Office, MS Office, Office 365, Microsoft 365, O365, M365; Office
Microsoft Outlook, MS Outlook; Outlook
Microsoft PowerPoint, PowerPoint, Power Point
Microsoft Teams, MS Teams; Teams
Microsoft Word, MS Word; Word
Minute taking, taking minutes, meeting minutes
Office administration, office management, office admin
Onboarding
Procurement, purchasing
Project management, managing projects, project manager
Reception duties, receptionist, front desk; reception
Records management, record keeping, recordkeeping, document control
Recruitment, recruiting, talent acquisition
Rostering, rosters
Scheduling
SharePoint
Stakeholder management, stakeholder engagement
Team leadership, team leader, team management, people management, leading teams
Travel arrangements, travel bookings, travel coordination`;

const ACCOUNTS = `
Accounts payable; AP
Accounts receivable; AR
Auditing, internal audit, external audit; audit
Bank reconciliation, bank reconciliations, bank recs; reconciliations
BAS preparation, BAS, business activity statements, business activity statement
Bookkeeping, bookkeeper, book keeping
Budgeting, budget management, budget preparation
Credit control, debt collection; collections
Financial reporting, financial statements, financial reports
Forecasting
General ledger
Invoicing; billing
Month-end close, month end, end of month
MYOB
NetSuite
Payroll
QuickBooks, Quick Books
SAP
Tax returns, tax preparation, tax compliance
Xero`;

const IT = `
Active Directory, Entra ID
Agile delivery, Scrum, agile methodologies; Agile
Ansible
AWS, Amazon Web Services
Azure
CI/CD, continuous integration
Computer networking, network administration, TCP/IP
CSS, CSS3
Cyber security, cybersecurity, information security
Data analysis, data analytics
Docker
Git
Golang; Go
Google Cloud, GCP
HTML, HTML5
IT support, help desk, helpdesk, service desk, desktop support, technical support
ITIL
Java
JavaScript; JS
Jira
Kubernetes, K8s
Linux
Machine learning; ML
MySQL
Node.js, NodeJS; Node
PHP
PostgreSQL, Postgres
Power BI, PowerBI
PowerShell
Python
React.js, ReactJS; React
ServiceNow
SQL
Tableau
Terraform
TypeScript
VMware
Windows Server`;

const CARE_AND_HOSPITALITY = `
Aged care, elderly care
Barista, coffee making, espresso
Bartending, bartender, bar service, bar attendant
Care planning, care plans
Case management, case manager
Childcare, child care, early childhood education
Commercial cleaning
Commercial cookery, commercial cooking
Dementia care
Disability support, disability care
Food preparation, food prep
Food safety, food hygiene, HACCP
Housekeeping, housekeeper, room attendant
Infection control
Medication administration, administering medication, medication management, medication assistance
Menu planning, menu design, menu development
NDIS, National Disability Insurance Scheme
Palliative care, end of life care
Personal care
Table service, waiting tables, waitressing, wait staff, waitstaff
Wound care, wound management`;

/** "License" is added wherever one has "licence". */
const TICKETS = `
AHPRA registration, AHPRA
ARC licence, ARCtick, refrigerant handling licence
Asbestos awareness
BAS agent registration, registered BAS agent
Builder’s licence, builders licence, building licence, registered builder, licensed builder
Cabling registration, open cabling registration, ACMA registration, registered cabler, cabling licence
Chartered Accountant, CA ANZ; CA
Confined spaces ticket, confined space, confined spaces
CPA, Certified Practising Accountant, Certified Public Accountant
CPR, HLTAID009, cardiopulmonary resuscitation
Dogging ticket, dogging licence, dogman, DG licence
Driver’s licence, drivers licence, driver licence, driving licence, car licence, C class licence, manual licence
Electrical licence, A grade licence, A grade electrician, A grade electrical, licensed electrician, electrician’s licence, electricians licence
EWP ticket, EWP, elevated work platform, elevating work platform, boom lift licence, WP licence
Excavator ticket, excavator licence
First aid certificate, first aid, HLTAID011, HLTAID003
Food safety supervisor
Forklift licence, forklift ticket, fork lift licence, LF licence, LF ticket, licensed forklift, forklift LF
HC licence, heavy combination
HR licence, heavy rigid, HR truck licence
MC licence, multi combination
MR licence, medium rigid, MR truck licence
NDIS worker screening, NDIS screening, NDIS check
Plumbing licence, licensed plumber, plumber’s licence, plumbers licence, registered plumber
Police check, police clearance, police certificate, criminal history check
Rigging ticket, rigging licence
RSA, responsible service of alcohol
RSG, RCG, responsible service of gaming, responsible service of gambling, responsible conduct of gambling
Scaffolding ticket, scaffolding licence
Security licence
Solar accreditation, CEC accreditation, CEC accredited, SAA accreditation, SAA accredited, Clean Energy Council accreditation, Clean Energy Council accredited
Test and tag, testing and tagging, test & tag
Traffic control ticket, traffic controller ticket, traffic control licence
White Card, whitecard, construction induction, CPCCWHS1001, CPCWHS1001
Working at heights, work at heights, working at height, work safely at heights, heights ticket
Working with Children Check, WWCC, working with children card, working with children clearance, WWC check, Blue Card`;

export interface Skill {
  name: string;
  /** With the usual name first. */
  spellings: string[];
  /** These mean the skill only in a list of skills. */
  shortForms: string[];
  isLicence: boolean;
}

const skillsIn = (lines: string, isLicence: boolean): Skill[] =>
  lines
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [written = [], shortForms = []] = line.split('; ').map((part) => part.split(', '));
      const spellings = written.flatMap((one) => [one, one.replace('licence', 'license')]);
      return { name: written[0] ?? '', spellings: [...new Set(spellings)], shortForms, isLicence };
    });

export const VOCABULARY: Skill[] = [
  ...skillsIn(
    SALES + MARKETING + SOLAR + TRADES + ADMIN + ACCOUNTS + IT + CARE_AND_HOSPITALITY,
    false,
  ),
  ...skillsIn(TICKETS, true),
];
