// The official scorer looks a token up among WordNet's irregular forms before it stems. These are
// the forms that are common in news: each entry is a base and then its forms of four letters or more.
const ENTRIES = `arise arose arisen; bad worse worst; be been were; bear bore born borne; beat beaten;
  become became; begin began begun beginning; bind bound; blow blew blown; break broke broken;
  bring brought; build built; buy bought; catch caught; child children; choose chose chosen;
  come came; crisis crises; deal dealt; die died dying; do done; draw drew drawn; drive drove driven;
  eat eaten; fall fell fallen; feel felt; fight fought; find found; flee fled; fly flew flown;
  foot feet; forbid forbade forbidden; forget forgot forgotten; freeze froze frozen; get gotten;
  give gave given; go went gone; good better best; grow grew grown; hang hung; hear heard;
  hide hidden; hold held; keep kept; know knew known; lay laid; leave left leaves; lend lent;
  life lives; lose lost; make made; mean meant; overthrow overthrew overthrown; pay paid;
  ride rode ridden; rise rose risen; say said; see seen; seek sought; sell sold; send sent;
  shake shook shaken; shoot shot; show shown; sing sang sung; sink sank sunk; slay slain;
  sleep slept; speak spoke spoken; spend spent; stand stood; steal stole stolen; stick stuck;
  strike struck; swear swore sworn; sweep swept; take took taken; teach taught; tear tore torn;
  tell told; think thought; throw threw thrown; try tried; understand understood;
  undergo underwent undergone; uphold upheld; wear wore worn; wife wives;
  withdraw withdrew withdrawn; write wrote written`;

export const BASE_FORMS: ReadonlyMap<string, string> = new Map(
  ENTRIES.split(";").flatMap((entry) => {
    const [base, ...forms] = entry.trim().split(" ");
    return forms.map((form) => [form, base] as const);
  }),
);
