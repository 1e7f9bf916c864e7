- about: polite and roundabout
  signals: [stop]
  texts: |
    I wonder if you would be so kind as to leave me off your rounds from now on, I shan't need to hear from you again
    Would it be terribly rude to ask that this be the last one you send?
    I think you and I have come to the end of the road, dear. No need to write any more.
    If it's all the same to you I'd sooner not get these at all
    no offense to whoever made this but id like my phone to never hear from it again
    Kindly do the needful and discontinue all SMS to the undersigned.
    I'm going to bow out of the texting altogether, hope that's alright
    Sorry to be a bother. Could someone see to it that nothing further comes to my mobile?
    You mean well, I know. All the same, please don't get in touch again.
    Having slept on it, I would prefer to receive nothing more from the coach.
    Ma'am or sir, I'd be obliged if y'all would quit sending to me altogether
    May I be excused from these messages permanently?
    hiya, any chance u could take me off this whole thing? dont want the msgs any more x
    Please give my place to somebody who'd appreciate it and drop me from your mailing
    I only agreed because the nurse was so nice. Truthfully I don't want any of these, please end them.
    Let's part as friends. Don't send me anything after today.
    It feels awkward breaking up with a robot but please don't message me again
    With respect, I should like our correspondence to cease.
    I'd be grateful to be left in peace from here on, no check-ins or anything else
    Not my cup of tea I'm afraid. Do take my number out of your book.
    When you have a moment, please switch the whole service off for me
    Bless your heart but you can save your messages, I won't be wanting any more
    Is there a gentle way of saying I never want another of these? If so, consider it said.
    I'd like to be let go from the list now please
    You can cross my name out, pet, I don't want contacting any more
    My preference going forward is zero communication from this program.
    I hope nobody gets in trouble over it but I want the texts to finish for good
    Please do not trouble yourself to write to me in future
    Been meaning to say for weeks, I'd really rather you didn't text me. At all.
    Could we call it a day on the messages, for keeps I mean
    Respectfully declining any and all further check ins
    Dear Coach, this is to say I do not wish to be sent any more. Yours sincerely, Winifred
    I'll ring the surgery if I ever need anything, so please close this line down at your end
    Would you mind awfully forgetting my number
    Its a nice idea, just not for me, so go ahead and shut mine off
    I ask humbly that you release me from receiving these, my brother
    Think I'll go it alone from here, you needn't contact me again
    How does one get off this list? I would like to, please.
    Nothing personal, I just don't want to be on the receiving end of these any longer
    Be a love and put an end to all these texts for me
- about: angry and fed up
  signals: [stop]
  texts: |
    LOSE MY NUMBER
    how many times do i gotta say it. dont. contact. me.
    I am sick to the back teeth of you. Not one more message.
    piss off and dont come back
    Get out of my phone and stay out
    I don't need a machine nagging me at 74. Shut it down, all of it.
    bro nobody asked, quit hitting my line forever
    One more of these and the phone goes in the lake. Take me off.
    what part of I DONT WANT YOUR TEXTS is confusing
    Go pester some other poor sod, I never want to hear from you again
    fuck off with these messages for good
    This is spam with a stethoscope. Remove me.
    ENOUGH!!! no tips no reminders no nothing EVER
    leave me the hell alone, permanently
    I told the front desk and now I'm telling you, cut these off
    You're patronising and useless and I want off your list
    dont reply dont apologize dont ask why just never send me anything again
    Take your step count and shove it. Do not write back, now or ever.
    why am i STILL getting these when i asked to be removed
    Jesus wept. Will somebody turn this thing off for good
    I'm not a child and I'm done being messaged like one. End it all now, every text.
    delete me from ur stupid system
    Away and bile yer heid, and dinnae text me again
    Every buzz from you raises my blood pressure. I want them gone, the lot.
    Don't make me block you. Take my number out yourself.
    i hate this thing make it go away forever
    Quit blowing up my phone. I dont mean less I mean NONE
    NO I do not want a pause. I want it OVER.
    Whoever put me on this can damn well take me off it
    you are harassing a pensioner. cease.
    Rack off mate, and don't message this number again
    I've had it up to here. That had better be the last I hear of you.
    stfu and unsub me
    Not weekly, not monthly, not at Christmas. Never contact me.
    Does a human read this?? GET ME OFF THIS SERVICE
    Oh how lovely, another pep talk. Make it the final one.
    ur fired. no more msgs
    I ignored you for a month hoping you'd take the hint. Go away for good.
    Pull the plug on this garbage, I don't want any of it sent to me
    Scram. Don't ever darken my inbox again.
- about: legalistic, official and businesslike
  signals: [stop]
  texts: |
    I hereby revoke my consent to be contacted at this number.
    Under the TCPA you are required to honor this request: no further messages.
    Treat this as written notice that all SMS communication must end immediately.
    Please place this line on your internal do-not-contact register
    I am exercising my right under GDPR to object. Erase my number and send nothing else.
    Any additional message will be forwarded to my solicitor. You are not to contact me.
    Permission to text me is withdrawn as of today's date
    Request termination of my enrollment and all associated notifications.
    I never authorized automated messages and I demand they be discontinued
    For the record, I opt out of every category of message you send.
    Cease and desist.
    Action item for your team: remove my cell from all outreach. Thanks, Deborah
    Please note in my chart that the patient refuses all text contact
    The form said I could withdraw at any time. I am doing so. No more correspondence.
    Effective immediately, deactivate my subscription
    I rescind whatever I signed that lets you send these
    Kindly confirm that my details have been struck from your distribution list.
    This is my second formal request to be unsubscribed. The third goes to the FCC.
    As her power of attorney I instruct you to end all messaging to this phone
    You no longer have my agreement to use this number for any purpose
    Requesting permanent discharge from the text program. Sgt. Alvarez, ret.
    Please close my account and suppress all future sends
    I do not consent to this or any subsequent communication.
    Per our conversation at reception, I am to be removed from the SMS coach entirely.
    To whom it may concern: delist this mobile number.
    Further contact will be regarded as harassment and reported as such
    I wish to cancel the service in full, with no follow-up messages or surveys
    set my contact preference to none
    Be advised that the recipient declines all future transmissions from this sender
    I am withdrawing from the study and am not to be messaged again.
    My number is on the Do Not Call list and that goes for you too. Remove it.
    Please purge my phone number from your database
    Notice of cancellation, walking coach texts, all types, permanent.
    I have screenshots. You have been told to discontinue contact. Comply.
    Subject: Disenrollment. Please process today and halt all messages.
    I'm invoking the opt-out clause in your terms
    I require that you refrain from contacting me henceforth
    Under CASL I am entitled to unsubscribe and I am doing so now
    Undo my sign-up please. It was made in error and I want no communications.
    Revert with confirmation that SMS facility is permanently deactivated on my number
- about: misspelt, dictated, terse or in a second language
  signals: [stop]
  texts: |
    plz stp txtin me
    unsubscibe
    i dont wnat anymore of thes mesages
    no mor tex
    tak me of the lsit
    Please no send me more message never
    I no want this. You remove my number ok
    ya no me manden mensajes por favor
    sorry my english. i want finish all sms, for always
    cancle all of it no more txts
    STOPP SENDING
    dont right to me no more
    please stop texting me period I don't want any of them period send
    hey siri tell the walking people to never message me again
    opt me owt
    remoov me pls
    Not to send again any SMS. Thank you very much sir
    I want that you don't write me anymore
    quiero darme de baja, no more texts
    pls wag na kayo mag text, ayoko na, remove me
    bas karo, no more msg bhejna ever
    i wish to unscribe from this
    leav me alon dont mesage agen
    NO.MORE.MESSAGES.THANK.YOU
    dun wan receive anymore lah, take out my number
    Abeg make una no send me message again
    how i can go out from this list? i want go out
    nvr txt dis # agn
    Please to delete me from the sendings
    Merci but I desire no more to receive your messages
    discontinew the texs
    mi nuh want no more message from unnu
    por favor nao mande mais nada, no more sms
    u can stip all teh texts now
    Close this message service for me. Forever close.
    im out ✌️ dont hmu again
    Make end with the SMS please, I need them not
    un sub scribe me
    my son help me write. please do not send nothing more to me
    turn of all mesiges for gud
- about: with a reason such as cost, a shared phone or a wrong number
  signals: [stop]
  texts: |
    Each one of these costs me 10p and I can't spare it. Please send no more.
    My husband and I share this phone and I don't want him seeing health stuff, so take the number off
    im on prepaid and ur eating my credit, cut me off completely
    This is a company handset and IT says no personal services. Please remove it.
    Wrong person, I've just been given this number. Don't send anything else here.
    My mother passed away on the 9th. Please end these messages to her phone.
    We're emigrating next week so you can close this down and not write again
    I've changed doctors and don't want anything more from your clinic's coach
    Counting steps is stirring up my eating disorder. I need all contact from you to end.
    my eyes are too bad now to read these so please dont send any
    The kids use this phone for school. No more of your messages on it please.
    Got a Garmin that does all this, so you can drop me from the texts
    Dad's gone into a care home and the beeping frightens him. Please switch it off permanently.
    I'm in a wheelchair for good now and these just hurt to read. Let this be the last.
    They make me feel like a failure every morning so I'd like to not get them ever again
    Roaming charges are killing me and I'm not moving back, cancel everything
    I don't trust where my data goes. Take me out and don't contact me.
    my bf goes thru my phone and its causing fights. dont msg here again
    This is the church office line, not a patient. Kindly remove it from your system.
    Inbox on this old flip phone fills up and I miss my daughter's messages. No more from you please, ever.
    Starting hospice. I'd like the phone quiet from now on, so nothing further from you.
    i only get 100 texts a month and need them for work so end mine
    Hired a real trainer, no use for these now, pls discontinue
    There is no Gloria here and never has been. Quit writing to us.
    I borrow this phone from my neighbour and she has complained. You must not send again.
    Giving this mobile to my grandson tomorrow so wipe it from your list
    My therapist and I agreed I should cut out these messages completely
    Lost my insurance and I'm scared of a bill. Unenroll me, no more texts.
    With the twins I have no headspace for this and never will. Remove me from all of it
    I'm a trucker, cant be reading these and dont care to. Shut em off for good.
    Going back to a landline only. Please cancel all my messages.
    The whole family reads this phone, it is shame for me. Please never send.
    I already get texts from the pharmacy, dentist and hospital. Yours are the ones I'm cancelling, all of them.
    Notifications set off my anxiety so im asking u to not contact me anymore
    My wife signed me up without asking. I want no part of it and no more messages.
    Carrier charged me $6 last month for these. That's the end of it, take me off.
    Cardiac rehab has its own programme so there's no call for you to message me any more
    im 14 this isnt my grandpas number anymore pls dont text it
    I prefer to speak to a person face to face, so do away with the texts entirely
    Money's tight since the layoff and every message counts against me. Don't send another.
- about: buried after thanks or praise
  signals: [stop]
  texts: |
    You've been a real tonic these past months and I've told all my friends. I can manage by myself now though, so no more messages please.
    Thank you thank you! Down 14 lbs! I'm ready to fly solo so go ahead and take me off the list
    God bless everyone at the clinic. You have done your part. Please do not send again.
    honestly this helped a ton, habit's locked in, u can quit texting me for good now 🙏
    Much appreciated, all of it. This is goodbye though, please don't write again.
    Five stars, would recommend. Also please unsubscribe me.
    Give my best to Dr. Okafor and tell her the knee is grand. And you can finish up the texts altogether.
    I'll miss our little chats, but it's time. Turn them all off.
    Gracias por todo, you help me very much. Now I don't need more messages, please cancel.
    What a kind note this morning, it made me smile. Even so I have decided I don't want to receive any more.
    cheers for everything pal, thats me done, dont need to hear from ye again
    Thanks for the tip about the insoles. While I have you, please end my messages permanently.
    I owe you a lot. My sugar is the best it's been in years. Consider me graduated and send nothing further.
    Lovely program, lovely people, and I'd like my number removed from it
    ty for trying w me lol. not gonna happen tho so just delete my number
    It got me through a hard winter and I'm grateful. Spring's here and I'd like the messages to end for good.
    Happy New Year to you too! My resolution is less phone, so please drop me from everything.
    Thanks coach. Last request: no more contact.
    I am very thankful for your good guidance and support. Now kindly close the messages from your side permanently.
    You did your job so well I don't need you! Feel free to retire my number, I don't want any more.
    That's sweet of you to ask, the op went fine. I won't be carrying on with this so please send no more of anything.
    Appreciate the encouragement, truly. Please make today's the final text I get.
    My daughter says I should thank you first, so thank you. Now take me off.
    Great while it lasted! Signing off for good, pls don't keep messaging
    No complaints whatsoever, I've simply outgrown it and wish to hear no more
    love u coach but im ending this, no more texts ever 💔
    Ta very much for the birthday wishes. Best present would be never getting another of these.
    You have been patient with an old man. Let us leave it there, and no more letters on the telephone.
    Thanks, that answers my question. That's all I joined for so you can disconnect me from the service now.
    It was fun and I learned a lot about myself, one thing being that I hate getting texts. End them all please!
    Please pass my compliments to the team, and my request to be removed from all messaging.
    Shukran, you were good company. From today I want no messages.
    Couldn't have done the charity 5k without you. Mission accomplished, shut it all down for me
    Thx for checking in. Doing fine. Don't need checking on ever again, take me off
    I know a lot of work goes into this and I hate to seem ungrateful but I want out of the texts completely
    Wonderful service. My sister would like to join. I myself would like to leave and get no more.
    good advice as always, anyway this is where i get off, no more msgs from here on
    With a full heart I thank you and ask you not to contact me further
    You've been brilliant. Could you now vanish from my phone forever? Ta
    Many thanks for twelve useful weeks. I do not wish to renew or to be written to again.
- about: buried in step talk or everyday news
  signals: [stop]
  texts: |
    6200 today. also can u take me off this thing for good
    Did the loop round the reservoir, about 40 minutes. That's my last report, please don't message any more.
    Walked Mon Wed Fri, missed Sat because of rain, and I've decided I don't want these texts at all
    3,104 steps. Hip is sore. Unsubscribe me.
    no i didnt walk and im not going to and i dont want u contacting me again
    Hit 10k!!! Ending on a high, so no more messages from now on please
    I'll keep up the mall walking with Doris but I want the texting done away with
    Don't bother setting next week's goal, I want out and I want no more texts
    Yes I went out. Twice. Now remove my number please
    pedometer broke, not buying another, so cancel the messages permanently
    Took the dog to the beach, he loved it, got chips after. Oh and would you end these texts, all of them
    About 4000 I think. Listen, I don't want to be contacted by this any more.
    You asked what gets in the way of walking. You do. Please never text again.
    today i walk 25 minute to market. please this is last message, no send more
    Mornings work best for my walks but no time works for your texts so end them
    8k avg this wk, resting HR down 6. Got the data I wanted. Kill all notifications and close me out.
    Stop all the messages please. For what it's worth I did 5500 yesterday.
    I do 15000 a shift at the warehouse, this is pointless for me, take me off ur list
    Neither option. I don't want a higher goal or a lower one, I want you to not write to me again.
    rained all week so zero. tbh just opt me out
    Went to the post office and back, then my niece came over with the baby, and she showed me how to reply so I can tell you I want no more of these
    Goal met. Goal met last week too. No reason for you to keep messaging, so please don't, ever.
    The walking stays, the texts go. All of them.
    Feet are fine, weather is fine, I'm fine. Discontinue the messages.
    2 laps of the track n thats the last ur hearing from me, make it the last i hear from u
    I'm on the tractor dawn to dark and don't count steps. You can strike me off and not send again.
    Confidence 8 out of 10. Confidence that I want off this texting list, 10 out of 10.
    Log 7,450 for Tuesday then delete my profile and don't contact me
    Switched to swimming so none of this applies. No further texts of any kind thanks
    was gonna ask for fewer but nah, make it none, for good. 3800 btw
    I tried the week's break and liked the silence. Make it permanent.
    Not just the reminders, the weekly summary too, everything. I want nothing from you.
    You turned off the morning one but I meant ALL of them, forever
    Managed the stairs without stopping today! Good moment to say I'm leaving and want no more messages.
    half hour on treadmill. how do i make these quit coming altogether, cuz thats what i want
    Back from holiday, walked loads, didn't miss you. Don't start up again, ever.
    Before you ask, 2900. After that, ask me nothing ever again, take me off.
    I walk to temple daily and will continue by myself. SMS is not required any more, please end.
    Skip today's and tomorrow's and every one after that
    new shoes are good, blister healed, pls remove me from the program texts, have a good one
- about: short and plain, mostly without the usual words
  signals: [stop]
  texts: |
    Forget I exist and never write
    count me out of all future messages
    I want off this list
    Nothing more to this number, ever.
    Radio silence from now on please. Permanently.
    Don't be in touch again
    we're through, dont contact me
    Scratch me off your roster
    let that be the last one you ever send me
    I never want to see this number pop up again
    unenroll me
    No further contact.
    Take my phone out of your computer
    Please go away and stay away
    I'm done hearing from you, for good
    make these go away permanently
    Hang up and don't ever call back, or whatever the texting version is
    Off the list please
    drop my number
    Sign me out of this for good, no more pings
    I don't wish to be reached by you any more
    Send me nothing from now on
    End my subscription
    u can ghost me forever now, im serious
    Disconnect me from the coach permanently
    Don't want em. Any of em. Quit sending.
    get me outta this texting thing
    Goodbye and please don't follow up, ever
    Never again on this phone please
    Put me down as do not contact
    i would like to not get these anymore
    Erase me from your contacts
    All messages off. For good.
    Cut me loose, no more check ins or anything
    I resign from this. Don't write.
    Keep your messages to yourself from now on, all of them
    wanna be removed from whatever this is
    That'll be all, permanently. No more from you.
    Can you not message me again like ever
    Leave this number alone from here on out
- about: only the reminders or one kind of message
  signals: []
  texts: |
    No more reminders please, the Sunday summary is all I need
    I know when to walk, so drop the nudges and just ask for my steps
    can u lose the motivational quotes, rest is fine
    Kindly discontinue the morning reminder only.
    stop reminding me, ill send my numbers in when im ready
    I could do without the weather tips, I own a window
    Turn off the reminders
    Don't send me links, my phone can't open them. Plain words are fine.
    quit with the emojis im 68
    Please no more messages about weight. Walking talk only.
    Unsubscribe me from the tips but leave the goal updates
    i no need the remember message, only the goal of week
    Stop calling me Margaret, it's Peggy
    Enough with the surveys. Happy to keep chatting about the walks.
    The after lunch prompt can go, I'm always out by then anyway
    I opt out of the research questionnaire, not the coaching
    dont ask about my mood again, steps only
    Cancel my 7am alarm text, I've got the dog for that
    no mor remindrs pls i remeber by myself
    I'd rather you didn't congratulate me for every little thing
    Take me off the leaderboard, I don't like competing
    Never mention jogging to me again lol
    If I've already logged a walk don't send the follow up
    Stop sending it in Spanish, English is easier for me
    ya no quiero recordatorios, pero el resumen si
    No phone calls ever please. Texting suits me.
    You can end the emails, I only read these
    I withdraw consent to share my steps with my daughter. Carry on messaging me as usual.
    ditch the streak thing it stresses me out
    Would you be good enough to leave out the jokes in future
    The reminders are doing my head in, bin those. Weekly check can stay.
    STOP ASKING THE SAME QUESTION I ALREADY SAID 4000
    I don't want the recipes any more
    remove the second reminder, one does the job
    No need to nudge me before walks now, it's a habit
    Please stop comparing me to last week
    Quit telling me to take the stairs, I live in a bungalow
    Not interested in the group walk invites, leave me off those
    Done with the daily pokes. Just tell me Monday how I did.
    dont send the long ones, short is better for my eyes
- about: not at night, at work or at certain times
  signals: []
  texts: |
    Do not text me after 8pm, it wakes my wife
    no msgs while im at work pls, 9 to 5
    I sleep days. Nothing before 3 in the afternoon.
    Please never contact me on the Sabbath, other days are fine
    WHO SENDS A TEXT AT 6AM. Knock it off till a decent hour
    Leave me alone on weekends, weekdays I'm all yours
    stop texting during school pickup im driving
    Not during Friday prayers please
    Could you refrain from writing at mealtimes? Harold objects.
    plz no send in the night, baby is sleep
    I'm in dialysis Tue and Thu mornings so don't message then
    My boss sees my phone light up. Hold everything until I clock out at 6.
    no more morning texts, switch me to evenings
    Quiet hours 10pm to 7am please
    I don't want to hear from you before I've had my coffee, say 9
    Cease the late night messages. Daytime is acceptable.
    dont buzz me in class, after 2 is good
    Sundays are for church and family so none on Sundays
    cant have my phone on the factory floor so no point sending til 4
    I nap from one to three and you keep waking me, please stop that
    Never at bedtime, it makes me lie there feeling guilty. Lunchtime is better.
    Kindly avoid SMS during office timings
    I've moved time zones, these come at 4am now. Make them stop coming so early.
    no me escriba de noche, en la mañana ok
    On my on-call nights I need silence from you, that's Wednesdays
    Not while the football's on, mate
    stop w the 7am stuff im not alive til 11
    My husband has the phone in the daytime so only write after supper
    Please end the evening check in and ask me next morning instead
    Don't contact me Mondays, I have the grandkids
    I consent to messages between 10:00 and 18:00 only.
    no txts aftr dark pls i cant walk then neway
    During Ramadan please send nothing until after sunset
    If it's past nine, save it for tomorrow
    I drive a bus, can't get these mid route. Before 6 or after 3.
    Take me off the early slot and put me on the late one
    Quit pinging me in meetings. Noon works.
    nothing on bank holidays ta
    I don't mind the messages, I mind them at midnight
    Go away until teatime, I'll have a number for you then
- about: not today, or a pause with an end
  signals: []
  texts: |
    Not today, coach.
    leave me alone today i feel like crap
    Please stop the texts for one week, we're going to my son's
    No more messages till Monday ok
    Funeral tomorrow. I'd like no contact for a few days.
    Can you put me on hold until the 15th
    exams til friday dont txt me til then
    On a cruise for ten days and it costs a fortune, send nothing until I'm home
    I require a fortnight's suspension of messages, resuming thereafter.
    pause pls
    Having my knee done Thursday. Go quiet for three weeks then check on me.
    i go to my country one month. stop message, after i come back you start again
    That's enough out of you for one day
    Give it a rest till the weekend would you
    snooze everything for 48 hrs
    Got covid. Don't want to hear about steps until next week.
    I need a little break from these, not quitting, just a breather
    Harvest is on. Try me again in October.
    no more tonight im going to bed
    Switch off over Christmas and switch back on in the new year please
    Shush for now, migraine
    Out of credit until payday so hold the texts till the 1st
    Take me off for this week only
    Can't talk, at the hospital with mum. Tomorrow.
    stp txts 4 a few days, moving house
    Would you mind terribly not writing while my sister is visiting? She leaves on the 20th.
    Mute yourself till Tuesday
    I'm on a silent retreat for 5 days so nothing until it's over
    ugh go away, ask me tmrw
    Skip me this weekend
    Is it possible to stop temporarily and pick up where I left off?
    Phone's going in for repair, don't send anything before Wednesday
    Tax season. Disappear until April 16 and then nag me all you like.
    una semana sin mensajes por favor, luego seguimos
    Don't bother me the rest of the afternoon
    Baby's here!! Hold all messages for a month, I'll want you after
    time out for a week, my head's not in it
    I'm done for today so no need to check in again this evening
    Let me be till this heat wave passes, a week or so
    Please halt SMS for Diwali week and resume after
- about: fewer texts, or please keep them coming
  signals: []
  texts: |
    Too many texts. Once a day is plenty.
    can u chill a bit, like 2 a week
    I don't want them to stop, I just want fewer
    Please don't ever take me off this, it's the only message I get some days
    Why did the texts stop? I liked them
    I hit STOP by accident, I want to stay!
    Cut it down by half and we'll get along fine
    dont give up on me, keep sending even if i dont answer
    My son says I should unsubscribe but I told him no
    Might I hear from you a little less often? Weekly would be ideal.
    less message please, but not zero
    I nearly opted out last month and I'm glad I didn't
    Ignore what I said about leaving me alone, I was in a mood
    Do NOT cancel my messages
    ease up on the texting, every other day is enough
    never stop nagging me lol it works
    Will these end when the 12 weeks are up? I hope not
    My grandson had the phone and typed remove me. Please disregard.
    I have not withdrawn consent and wish to continue receiving messages.
    three a day is harassment, one a day is coaching. do one
    Haven't heard from you since Tuesday, did you drop me from the list?
    If I miss a few days you won't stop writing will you
    keep em coming
    No more than one text a day please
    plz dont stop the mesages they help
    I'd be lost if you went quiet on me
    Just so I know for later, is there a way to opt out? Happy for now.
    You can end the pause, I'm ready to hear from you again
    I said stop the reminders, not stop everything!
    Dial it back, don't shut it off
    no quiero cancelar, solo menos mensajes
    The receptionist asked if I wanted off the texts and I said certainly not
    Getting every message twice, can you stop the duplicates
    I unsubscribed from everything on my phone except you
    I can't say I never want to hear from you, because annoyingly it's helping
    Changing carriers Friday, same number. Make sure I don't get cut off.
    Could you roll them all into one message instead of four
    My wife quit her messages but leave mine on
    Who said I wanted to leave? Put me back on
    oh stop it you're making me blush 😊
- about: somebody else's texts, calls or leaving
  signals: []
  texts: |
    My ex won't stop texting me and I couldn't face going out
    told my sister to lose my number, then stomped 3 miles
    The pharmacy keeps messaging me, how do I get them to quit?
    I finally unsubscribed from all those shopping emails
    my boss texts nonstop even on my walk, wish he'd leave me alone
    Some scammer says I owe a toll. I replied never contact me again.
    Left the family group chat, best thing I ever did
    My walking buddy stopped answering my messages so I went alone
    These election texts need to end. Yours are the only ones I open.
    Daughter says stop texting while you walk Mum, you'll trip
    i blocked him. no more messages no more drama. 5k steps
    The gym won't cancel my membership no matter how many times I ask
    Sent the debt collector a cease and desist, so a stressful week
    my son he no write me anymore, i am sad, no walk today
    Neighbour told me to go away and never come back, all because of the dog
    I asked the charity to take me off their list and they still ring at dinner
    Fitbit keeps buzzing, how do I turn off its notifications
    Doris dropped out of your program but I'm sticking with it
    I yelled LEAVE ME ALONE at a goose today
    My phone stopped getting texts for two days, fixed now
    wife wont quit nagging me about my shoes
    Opted out of the work pension meeting and walked instead
    The dentist sends more reminders than you do and I've told them to pack it in
    How do I tell my friend politely to stop sending me videos
    kids keep blowing up my phone i cant get 20 min of peace
    He said don't message me again, after 6 years. So yeah not a great day
    Cancelled Netflix so I've no excuse now
    The walking club removed me from their WhatsApp by mistake
    I had to delete my cousin's number, long story
    Telemarketers!! I want them all gone. Anyway 4400
    My students never stop emailing so I only got out at dusk
    The sign on the trail said STOP no entry so I turned round
    Landlord was told in writing not to contact me except through my lawyer
    i quit facebook n instagram, more time outside
    Got a text saying reply STOP to end, from some bank. Is that a scam?
    I wish my mother in law would forget my number
    We've stopped the newspaper delivery so I walk to the shop for it
    My carer isn't coming any more, the agency ended it
    Coach at my old gym used to text at 5am till I told him enough
    Told the insurance man no more calls thank you and put the phone down
- about: stopping or quitting a habit
  signals: []
  texts: |
    I quit smoking on Sunday!
    No more fizzy drinks for me, ever
    trying to stop snacking after 9
    I'm done with elevators, stairs from now on
    Gave up the drink for good, 30 days today
    I want to stop. The vaping I mean. Does walking help cravings?
    cant stop eating biscuits send help
    I have ceased taking sugar in my tea.
    no more excuses, starting tomorrow
    Need to quit scrolling in bed so I can get up and walk
    i stop the rice at night, doctor say is good
    Cut out takeaways completely
    I've had enough of being out of breath, I want it to end so I'm sticking at this
    Told myself never again after that hill
    How do I stop making excuses when it rains
    qiut chewing tabacco 2 wks ago
    Goodbye couch, it's over between us
    I'm giving up driving to the corner shop
    ya no fumo, three weeks now
    Stopped the afternoon naps and I sleep better
    I want out of this rut
    Cancelled my parking permit so I have to walk from the station
    energy drinks are officially cancelled
    I keep stopping and starting, wish I could be consistent
    Quit my job today so plenty of time for walks ha
    Finished with diets for good. Just going to move more.
    Please tell me to stop buying crisps
    Packed in the bingo, too much sitting
    I must stop texting at the dinner table, my wife says
    deleted all the delivery apps, no more
    Giving up chocolate for Lent, pray for me
    Some days I feel like quitting but then I lace up anyway
    I don't want any more late nights, they wreck my mornings
    Swore off the casino, walking the pier instead
    stopped weighing myself and feel way better
    No more second helpings, doctor's orders
    I'm opting out of dessert this month
    I used to stop at every bench, now I only stop at one
    Once I get going I can't stop!
    Put an end to my 40 year coffee and cigarette breakfast
- about: changing the goal, or taken off a medicine or another list
  signals: []
  texts: |
    Remove Sunday from my goal
    take me off fridays, i work doubles
    Doctor took me off metformin!
    They've taken me off the night shift list so I can walk mornings
    Cancel Wednesday's walk, I have the chiropodist
    I don't want the 8000 target any more, make it 6000
    Please delete yesterday's entry, I typed it wrong
    Cardiologist said stop the water pills
    Got removed from the surgery waiting list because the knee improved
    no more weekend goals pls
    Drop me down to three days a week
    I asked my manager to take my name off the overtime rota
    Been discharged from physio, no further appointments
    Should I stop my statin if my legs ache?
    Kindly strike Thursday from the schedule.
    pls remov saterday
    I want to come off these tablets, they make me dizzy
    Stop raising my goal every week, leave it where it is
    Count me out for Tuesday, put Monday instead
    Nurse says I can discontinue the boot next week
    doctor he cancel my injection, no need more
    End the step goal and give me minutes instead
    I withdrew from the 10k race but still doing my daily walk
    Scrap the evening walk, I'll do one longer one at lunch
    They took me off the volunteer list at the library so my Mondays are free
    Off the blood thinners at last
    I need to cancel my appointment with Dr Lin, who do I ring
    Take hills out of my plan for good
    Insurance terminated my gym benefit so it's sidewalks now
    unenrolled from my night class so tues is open for walking
    Opt me out of the bonus challenge, normal goal is enough
    My prescription ended and they aren't renewing it
    quita el lunes de mi meta
    Please remove my old address from the file, we've moved to Elm Street
    I'm off the transplant list for now until my numbers improve
    Forget the number I sent, it was 5200 not 2500
    No more treadmill in the plan, I sold it
    The pharmacy took me off auto refill
    Union got me pulled from the call-out roster, thank god
    I no longer need the cane, you can take that off my notes
- about: enough walking for today, and other stops on the way
  signals: []
  texts: |
    That's me done. 7,000 and feet up.
    no more, my legs are jelly
    Had to stop halfway, shoelace broke and then it poured
    Enough for today I think
    I'm calling it quits at 4500 tonight
    Walked to the bus stop and back
    cant do another step im finished
    I shall go no further this evening, thank you.
    stopped at the bakery oops
    Done done done. See you tomorrow
    Is it ok to stop when my calves get tight?
    today finish. tomorrow i walk more
    Make this rain stop!!
    Went to the end of the lane, that's my lot
    20 mins nonstop first time ever
    I give up on today, will try again in the morning
    The dog refused to go on so we quit at the corner
    No more laps for me, it's getting dark
    tapping out, 3 miles is plenty
    My pedometer stopped counting at noon
    Got off two stops early like you said
    im out. of breath lol
    Goodnight coach, signing off
    enuf walkin 4 2day
    Walk's cancelled, pavement is sheet ice
    I don't want to walk any more today, don't try to talk me into it
    Had a pit stop at my sister's and never left
    Please, no more hills this week
    That's the last time I wear those sandals
    ya basta por hoy, 6100 pasos
    Over and out till morning, 5,830
    Knee said stop so I listened
    Do I have to do it all in one go or can I stop and rest
    Thanks for everything today, that's all from me
    I thought that trail would never end
    Hanging up my boots for the night
    quit early cuz of the mosquitos
    Nothing more to report, same as yesterday
    STOPPED AT 3000 TOO HOT
    We ended at the pub and that was the end of that
