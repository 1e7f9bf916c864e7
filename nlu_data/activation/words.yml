# The word lists behind the tree's features, in the template syntax of bot/language/phrases.py.
absolute: >-
  always | never | nothing | nobody | no one | everything | everyone | everybody | completely | totally
  | constantly | forever | ever | at all | impossible | absolutely | entire | whole
profanity: damn* | dammit | hell | crap* | shit* | fuck* | wtf | ass | bullshit | pissed | sucks | freaking | frickin*
singular: i | im | ive | id | ill | me | my | mine | myself
plural: we | weve | us | our | ours | ourselves | lets
intention: >-
  (i will|ill|im going to|i am going to|going to|gonna|plan to|planning to|about to) | i can | try* | aim*
  | shoot* for | my plan | i intend | heading out | going (out|for)
more: increase | raise | bump* | (go|going|move|step|it) up | higher | add | more | push* | challenge myself
achievement: >-
  walked | (i|just|already) (did|made|hit|got|reached|finished|completed|met) | did it | made it | already | so far
  | proud | confident | motivated
shortfall: >-
  didnt | did not | couldnt | could not | cant | cannot | havent | missed | forgot | failed | skipped | behind
  | give up | gave up | wont | not sure | dont (know|think|feel)
hardship: hard | tough | rough | tired | exhausted | lazy | struggl* | difficult | bad | sadly | unfortunately | too
contrast: but | though | tho | still | anyway | instead | so ill | so i will
