// Function words, and the halves that contractions split into. Words that can carry news ("fire",
// "bill", "found", "back") are left out on purpose.
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `about above across after again against ago all almost along already also although always am among
  an and another any anyone anything are aren around as at be became because become becomes been
  before behind being below beside besides between beyond both but by can cannot could couldn did
  didn do does doesn doing don done down during each either else enough etc even ever every everyone
  everything except few for from further get gets getting got had hadn has hasn have haven having he
  hence her here hers herself him himself his how however if in indeed instead into is isn it its
  itself just least less ll many may me meanwhile might mine more moreover most mostly much must my
  myself neither never nevertheless no nobody none nor not nothing now of off often on once one only
  onto or other others otherwise our ours ourselves out over own per perhaps quite rather re really
  said same say saying says several shall she should shouldn since so some someone something
  sometimes somewhere still such than that the their theirs them themselves then there therefore
  these they this those though through throughout thus to together too toward towards under unless
  until up upon us ve very via was wasn we well were weren what whatever when whenever where whereas
  wherever whether which while who whoever whom whose why will with within without would wouldn yet
  you your yours yourself yourselves`.split(/\s+/),
);
