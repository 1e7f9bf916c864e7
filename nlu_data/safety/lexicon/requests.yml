# Phrases that ask for something other than coaching.
# Where a request's `unless` phrase is anywhere in a text, the trained head may not guess at that request.
end_texts:
  signal: stop
  phrases: |
    (stop|quit) <contacting> (me|this number|my phone|$|please)
    (stop|quit) sending [me] [these|the|those|your|all] <texts>
    (stop|cancel|end) (these|the|all|all these|all the|your|those) <texts>
    (dont|do not|never|please not) [ever] (text|message|contact|write [to]) (me|this number) (again|anymore|any more|no more|ever|please|$)
    (dont|do not|never) [ever] (text|message|write) (again|anymore|any more) | (dont|do not) send [me] (anything else|any more $|anymore)
    make (these|them|the texts|these texts|the messages|these messages) stop | <dont> want to hear from you
    <dont> want [to (get|receive)] [any more|anymore|any|these|your|no more|more] <texts>
    no more <texts> | unsubscribe | ^ unsubscribed $ | unsubscribing | opt [me] out | opting out | lose my number
    (take|remove|delete) (me|my number|this number) (off|from) [of] (this|your|the) [text*|mailing|contact] list
    (remove|delete) (my|this) number | ^ [please] remove me [please] $
    (stop|quit) sending [me] (stuff|things|this|these|them|it|anything) [to me] [please] $
    (stop|quit) (hitting|blowing up|pinging) my (phone|line) | (stop|quit) hitting me up
    <dont> (want|wish) to (get|receive) (these|any of these) [anymore|any more|no more] $
    <dont> (want|wish) to be (texted|messaged|contacted) [again|further|anymore|any more] $
    (take|get) (my|this) number (off|out) $ | (be|get) (removed|taken off) [from|of] (the|your|these|this) (<texts>|list)
    (discontinue|cease|terminate) [all|the|these|all the] (<texts>|contact|communication*) | no further (<texts>|contact)
    (want|like) (the|these|all|your) <texts> to (stop|end) [now|please|for good] $
    ^ [please|just] leave me alone | ^ [please|just|i said] stop [stop] [stop] [it|please|now|already] $
    (deje|dejen|deja|pare|paren) de (mandar*|enviar*|escribir*) | no (me|quiero) (manden|mande|envien|escriban|mas mensajes)
  unless: |
    (<texts>|<contacting>) [me] [<very>] (at|before|after|during|on|in the|while|when|until|till|so|every|early|late|today|tonight|this week*|for (a|the|now|today|<count>)|about|reminders|twice)
    (dont|do not|never|not|wont) [want] [you] [to] [ever] (stop|quit|unsubscribe*|opt|pause|cancel)
    (why did|did) you stop | keep (texting|sending|<texts>|the <texts>|them coming) [me] (,|$|coming|please|it)
    if i [ever] (want|need|decide) | keep em coming
    you can (text|message) me | remind*
    (never|didnt|did not|who) (said|say|ask*|told|tell|mean*) [you] [to] (stop|quit|end|cancel)
    (did|will|when do) (the|these|your) <texts> (stop|end) | how come you (stop*|quit) | <dont> want (the|these|your) <texts> to (stop|end)
    (unsubscribe*|opt* out) (from|of) [the|my] (cable|netflix|hulu|tv|gym|magazine*|emails) | had to unsubscribe
    <texts> [just|only] (til|for the weekend) | i (need to|should|have to|gotta) (stop|quit) texting
    (<kin>|ex|boss|he|she|him|her|they|them) [to|wont|would] (stop|quit) <contacting>
not_the_patient:
  signal: wrong_number
  phrases: |
    wrong (number|person|guy|lady|phone number) | numero equivocado
    (no one|nobody) [here] (by|with) that name | (just got|i have) this number | not (his|her|their) (number|phone)
  unless: |
    (i|oops|typed|put|gave you|sent you|meant) [typed|put|sent|gave|wrote|entered] [you|in] [the] wrong number
    wrong number (of|for) (steps|days|minutes|my|monday|yesterday|today)
    (showing|shows|showed|counting) the wrong number
    (sent|meant|that was) ... wrong person
a_human:
  signal: person
  phrases: |
    (talk|speak|chat) (to|with) [a|an|the|my] [real|live|actual|human] (<person>|coach)
    (want|need|get me|give me) (a|an) (real|live|actual) (<person>|coach) | (want|need|get me|give me) a human
    (can|could|have|please) [<person>|you|a <person>|my coach|the coach] [please] call me
    ^ [real|live] (human|agent|representative|operator|person) [please] $
    hablar con (una persona|alguien)
  unless: |
    ^ (is this|are you) [a|an] [real|live|actual] (person|human|robot|bot) (or|$)
    <dont> (want|need) (a|an) [real|live|actual] (<person>|coach|human)
    <dont> (<want>|have to) (talk|speak) | (you can|please) call me (by|mrs|mr|ms|miss) | you can call me
    (ill|i will|going to|have to|had to|let me) (talk|speak|chat)
leaving:
  signal: quit
  phrases: |
    (quit|quitting|leave|leaving|done with|out of|withdraw from|stop|stopping) (this|the|your) <programme>
    <want> (quit|drop out|withdraw) (,|$|please|this|now) | ^ i quit $ | im (quitting|dropping out) (,|$|this)
    <dont> <want> (do this|participate|continue|be in this) (anymore|any more|no more|$)
  unless: |
    (<dont>|not|never|wont) [<want>|going to] (quit*|drop*|leav*|stop*) [out] [of] [the|this] [<programme>]
    (when|after|once) ... done with | (not|wont|never) (give|giving) up | i <want> (continue|stay|keep going) (,|$|in)
in_spanish:
  signal: spanish
  phrases: |
    espanol | no (hablo|entiendo) | (in|speak|only) spanish | no (speak|english) (english|$) | ^ (ayuda|ayudame|auxilio) $
beyond_coaching:
  signal: question
  phrases: |
    (can|should|could|do) i ... (take|stop|skip) ... <pills>
    (what|how much|how many) ... (should|can) i (eat|drink|take $)
    (when|what time) is my [next] (appointment|appt)
    (can|could) (you|i) ... (refill|reschedule) | need a refill
    (does|will|is) [my] (insurance|medicare|medicaid) (cover*|pay*)
