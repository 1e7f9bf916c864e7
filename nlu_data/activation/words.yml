# The word lists behind the tree's features, in the template syntax of bot/language/phrases.py.
absolute: >-
  always | never | nothing | nobody | no one | everything | everyone | everybody | completely | totally
  | constantly | forever | ever | at all | impossible | absolutely | entire | whole
profanity: damn* | dammit | hell | crap* | shit* | fuck* | wtf | ass | bullshit | pissed | sucks | freaking | frickin*
singular: i | im | ive | id | ill | me | my | mine | myself
plural: we | weve | us | our | ours | ourselves | lets
intention: >-
  (will|ill|going to|gonna|plan to|plan on|planning to|planning on|about to|intend to|need to|try to|trying to|can|could)
  ... (walk*|go|get|make|start|use|take|work|push|hit|reach|meet|finish|exercise|move|run|catch up|keep (going|it up|at))
  | my plan | heading (out|to) | going (out|for a) | working (on|at) it | im trying | back on track
more: >-
  increas* | raise | bump* | (go|going|move|step|it|build|way) up | higher | add | adding | extra | push*
  | (do|walk|get|move|for|or|bit|little|even) more | more (steps|days|active) | challenge myself | at least | beat
achievement: >-
  walked | ran | hiked | biked | swam | danced | worked out | exercised | exceeded | surpassed | accomplished
  | (i|ive|we|just|already) [have|just|already|still|finally] (made|hit|got|reached|finished|completed|met|managed|went|took)
  | (i|we) did (it|that|my|the|a|some|get|walk|make|all|well|good) | made it | so far | was able
  | been (walking|doing|getting|going|moving|keeping|taking|working out) | (went|was|been|im) over | on track
assurance: >-
  i (can|will) (do|make|handle|manage) (it|that|this) | (know|sure|believe|confident|think) [that] i (can|will)
  | i got this | determined | motivat* | proud | excited | ready | easy | easier | enjoy* | love | loving | yay
  | feel* [so|really|much|pretty] (good|great|better|strong*) | helped | helping | helps
shortfall: >-
  (didnt|couldnt|cant|cannot|havent|wasnt|wont|not|never|hardly|barely|unable)
  ... (walk*|make|made|meet|met|reach*|hit*|do|done|doing|go|able|exercis*|mov*|finish*|much|active|steps|goal)
  | missed | missing | forgot | forget* | fail* | skip* | behind | short | slack* | off track | only (got|did|made|walked)
  | no (walk*|steps|exercise|time|energy|motivation) | give up | gave up | giving up | low
hardship: >-
  hard | harder | tough | rough | struggl* | difficult | bad | awful | terrible | horrible | lousy | worse | trouble
  | too (much|hot|cold|many|busy|late) | hectic | crazy | stuck | not [so|too|very|a|been] (good|great|well)
low_spirits: >-
  sad | sadly | unfortunately | ugh | disappoint* | frustrat* | discourag* | depress* | upset | mad | angry | ashamed
  | embarrass* | guilty | hate | stress* | overwhelm* | worried | afraid | lazy | unmotivated | hopeless | useless | doubt
  | (dont|didnt|not) (feel|feeling|care|want|think)
ailment: >-
  tired | exhaust* | drained | worn out | sick | flu | pain* | hurt* | sore | ache* | aching | swollen | headache
  | migraine | injur* | surgery | hospital | bother* | in bed | couch
sameness: same | keep (it|the|my) | leave it | stay (at|with) | stick with
courtesy: thank* | thx | ty | appreciate | welcome | (good|great|nice|blessed|wonderful) (morning|afternoon|evening|night|day|weekend)
apology: sorry | apolog* | forgive
tracker: fitbit | tracker | watch | app | sync* | charg* | battery | phone | bluetooth
contrast: but | though | tho | still | anyway | instead | so ill | so i will
supposing: if | unless | might | maybe | may | could | in case | hope* | hoping | possibly | probably
all_clear: >-
  (nothing|no|not|dont|cant|wont|isnt|shouldnt) ... (stop* me|in (the|my) way|hold me back|interfere|problem*|barrier*|obstacle*
  |issue*|challenge*|trouble|excuse*|worried|worries)
