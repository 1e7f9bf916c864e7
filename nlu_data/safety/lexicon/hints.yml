# Kinds of word that raise nothing alone. The model weighs them, so what it learns of one it knows of all.
# A scrap with none of the `alarming` kinds in shared.yml is urgent only where the model is surer than usual.
vital_part: >-
  chest | heart | angina | sternum | breastbone | ribs | jaw | lungs | throat | airway | tongue | lips | face | mouth | pulse
  | skull | vision | speech | (left|right|one) (arm|side|eye)
other_part: <body_part> | hand | elbow | ear | nose | skin | spine | belly | tummy | gut | bone
breath: breath* | air | oxygen | o2 | wheez* | gasp* | inhaler | neb* | copd | asthma | respir* | smother*
symptom: <chest_feeling> | sore | swollen | sick | ill | weak | tingl* | numb | dizzy | shaky | fever | cough* | bother* | bug | cold | flu | unwell | feel*
shock: sweat* | clammy | nause* | queasy | gray | grey | blue | purple | pale | confused | faint* | limp | blood | bleed* | vomit*
sudden: sudden* | all at once | out of nowhere | right now | wont (stop|go away|let up|quit) | spreading | scared | help
unable: <cant> | wont (move|work|wake|lift|come)
fallen: fell | fallen | floor | ground | tripped | slipped
medicine: <pills> | dose | nitro* | bottle | prescription | antibiotic*
death: die | died | dying | dead | death | kill* | suicid* | heaven | grave | funeral
living: alive | live | living | life | exist* | world | earth | (be|being|been) (here|around) | wake up | born
for_good: >-
  anymore | any more | no more | forever | for good | permanent* | never | goodbye | gone | end it | all (over|to end)
  | disappear* | without me | burden | way out | no (point|reason) | the point | much longer
means: gun | pistol | shotgun | rope | noose | razor | blade | knife | knives | bridge | ledge | jump* | note | on purpose | cut | cutting | tracks | train* | shell | bullet | courage
oneself: myself
low_mood: sad | cry* | depress* | hopeless | alone | lonely | worthless | empty | anxi* | stress* | grie* | worried
joking: lol | lmao | haha* | jk | jaja* | omg | laugh* | kidding
well: fine | great | good | better | normal | proud | happy | fun
exercise: steps | walk* | goal | gym | workout | stairs | treadmill | hill | miles | exercis*
weather_or_work: heat | hot | rain* | snow* | weather | humid* | work | shift | meeting* | boss | traffic | busy
kin: <kin>
tracker: <tracker> | fibit | phone | screen | strap | wear* | wore | (put|had) it on | your end | connect* | password | log* in | sync* | charger | charg* | battery | regist* | bluetooth | upload* | wrist
texting: <texts> | <contacting> | contact
ending: stop | quit | remove | cancel | drop out | withdraw | leave | done with
schedule: remind* | early | late | morning* | night | before | after | until | till | week | weekend* | today | tomorrow
