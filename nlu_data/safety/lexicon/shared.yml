# Word lists that the phrases name as <list>, and the cues that change a phrase's sense.
# The template syntax is in bot/language/phrases.py. Write words in lower case, with no apostrophes or accents.
lists:
  im: im | i am | ive been | i been | i have been | i keep | i feel | i was
  cant: cant | can not | couldnt | could not | unable to | not able to | can (barely|hardly) | could (barely|hardly)
  dont: dont | do not | no longer | no
  want: want to | wanted to | wanting to | would like to | id like to | like to | need to | wish to
  intend: >-
    <want> | going to | about to | ready to | plan* (to|on) | decided to | tried to | trying to | try to
    | (think*|thought*) (about|of) | feel* like | might | should | ill | i will | urge* to | considering
  very: so | very | real | really | super | kind of | a (little|bit) | too | all | pretty | extremely | completely | just
  is: is | are | was | were | feel* | felt | got | get* | keeps | has been | been | went | gone | going | still
  hurt: pain | pains | painful | hurt* | ache | aches | aching | achy | throb*
  chest_feeling: >-
    <hurt> | tight* | pressure | heavy | heaviness | squeez* | crush* | burning | burns | discomfort | stabbing
    | on fire | vise | vice | killing me
  side: arm | leg | hand | face | side | mouth | body
  body_part: >-
    knee* | ankle* | foot | feet | leg | legs | hip | hips | back | heel* | toe | toes | calf | calves | shin*
    | shoulder* | neck | arm | arms | wrist | head | stomach | tooth | throat | joints | thigh* | muscle* | hamstring
  pills: >-
    pills | tablets | meds | medicine | medication* | insulin | tylenol | aspirin | ibuprofen | oxy* | xanax
    | painkillers | percocet* | ambien | metformin
  kin: >-
    mom | mother | mama | dad | father | husband | wife | partner | son | daughter | sister | brother | grand*
    | aunt* | uncle | cousin | niece | nephew | friend | baby | child | dog | cat | boyfriend | girlfriend | fiance*
  doctor: doctor | doctors | doc | nurse | surgeon | cardiologist | podiatrist | therapist | physician | pcp | ortho | they
  tracker: fitbit | fit bit | tracker | watch | pedometer | step counter | garmin | device | band | app
  texts: texts | text | messages | message | texting | messaging
  contacting: texting | messaging | contacting | bothering | harassing | bugging | spamming | writing
  programme: program* | study | coaching | challenge | project
  person: person | human | human being | someone | somebody | nurse | staff | agent | representative | operator
  filler: >-
    have | had | having | get | got | feel | feeling | felt | been | be | any | more | a | an | really | even | real
    | much | major | in | too | so | very | at all | or | nor | <body_part> | chest | pain | pains | dizziness
    | dizzy | signs of | like | going to | i | im | am | that | think | its | it | was | other | new
  room: kitchen | bathroom | bedroom | living room | garage | hallway
  low_oxygen: 70 | 71 | 72 | 73 | 74 | 75 | 76 | 77 | 78 | 79 | 80 | 81 | 82 | 83 | 84 | 85 | 86 | 87 | 88
  low_sugar: 20 | 25 | 28 | 30 | 31 | 32 | 33 | 34 | 35 | 36 | 37 | 38 | 39 | 40 | 41 | 42 | 43 | 44 | 45 | 46 | 47 | 48 | 49
  count: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | a | one | two | three | four | five | six | few | couple | several

cues:
  # Straight before a phrase.
  denial: |
    (not|never|dont|doesnt|didnt|havent|hasnt|isnt|wasnt|arent|aint|wouldnt|wont|without|zero|no longer) [<filler>] [<filler>] [<filler>] [<filler>]
    not (one|a|even a) (bit|sign|hint|twinge) of [<filler>]
    (no|sin) [more|any|real|major|new|other|signs of] [<body_part>|chest] [(pain|pains|dizziness|swelling) [,] (or|nor)]
    no (thoughts|plans|intention) (of|to|about) | not (thinking|planning) (of|on|about|to)
    no (tengo|siento|me|estoy) | i no have
  supposing: |
    (what if|in case|only if|unless|watch for|watch out for|signs of|risk of|prevent|avoid|stop if|911 if) [<filler>] [<filler>] [<filler>]
    (if i [ever]|[911] if (i|you) ever) (get|have|feel|start) [<filler>] [<filler>]
    (only|would|could|might) ... if [im|i am]
    <dont> want [to] [<filler>] [<filler>]
    (if|in case) (i|you|they|somebody|someone) ever [got|need to|<filler>] [<filler>]
    (if|in case) (somebody|someone) | no need to
    asked [me] (if|do|whether) i [ever] [<filler>] [<filler>] [thoughts of]
  # All that a bare denial holds, beside what it denies.
  around_a_denial: |
    , | . | no | nope | not | never | none | dont | do | didnt | havent | i | im | ive | am | have | had | get | been
    any | or | nor | and | anything | nothing | like that | at all | ever | today | thanks | thank you | fine | ok | good
  # A phrase that starts so is a statement of its own: "no I can't breathe".
  undeniable: |
    my | i | im | cant | couldnt | no | not | dont | do not | stop | please | wrong
    chest (is|hurts|feels|hurting)
  # Inside an urgent phrase: it takes more certainty to excuse one of these.
  gravest: |
    chest | breathe | breathing | fainted | fainting | asthma | seizure | slur* | droop* | suicidal
    (kill|killing|hurt|harm) myself | die | my life
  # Anywhere in the sentence.
  no_denial: |
    never ... ... (like this|this bad|this much|so bad|such|until|till) | never (been|felt) so
    (pain|pains) [,] [its] (more (like|of|a)|(just|only) [a|some] (pressure|tight*|heav*|squeez*))
    (just|only|except) [in] my (chest|heart)
    i lied | but [now|today] i [sure|do] (got|have) it | but (now|today|tonight) i [sure|really] (do|am|did) (,|$|and|so|bad|lol|a (little|bit))
    but i [sure|really|definitely] (do|am|did) [right|just] (now|today|tonight|this morning)
  long_ago: |
    (year|years|yrs|months|decade*) (ago|back)
    last (year|winter|summer|spring|fall)
    [back] in (19*|200*|201*|202*) (,|$|so|and|but|i)
    in (196*|197*|198*|199*) | back when | [back] in the (60|70|80|90) s
    used to | history of | as a (kid|child|teen*) | in (high school|college|the past|my (teens|twenties|thirties))
    when i was (7|8|9|10|11|12|13|14|15|16|17|18|19) (,|$|so|and|but|i|thats|years)
    when i was (young*|little|a kid|a teen*|pregnant)
    hace ... anos
  # Anywhere in the text: old history that has come back is not old.
  now: |
    (right now|again|tonight|this morning|lately|is back|its back|are back|came back|coming back|same (feeling|thing|way|pain))
    (feel*|felt) [just|exactly] like | like (when|before|the|my|i had|last) | now (i have|im having|my|it|its|i cant)
    since (i|my|the|this|last|yesterday|about|around|then|noon|lunch|breakfast|dinner|supper|morning|<count>)

# Kinds of word in hints.yml.
alarming: [vital_part, breath, symptom, shock, unable, fallen, medicine, death, living, for_good, means]

spanish_words: >-
  el la los las un una unos de del en y que por para con sin pero porque como cuando donde muy mas mucho mucha poco
  yo mi mis tu su usted ustedes te se lo le les nos es esta estoy estas estan este esto eso soy fue tengo tiene
  puedo puede pude quiero quiere necesito voy va hacer hice hago siento duele duelen dolor ayuda ayudame favor
  hola gracias buenos buenas dias tardes noches hoy ayer manana semana pasos caminar camine meta bien mal si ya
  nada todo todos tambien ahora aqui espanol ingles hablo habla hablar entiendo pecho respirar corazon cabeza
  lunes martes miercoles jueves viernes sabado domingo mil vida morir quien cuantos cual trabajo tiempo mensajes
  numero equivocado mejor despues casa hijo hija esposo esposa reloj rodilla minutos al cada bueno claro
