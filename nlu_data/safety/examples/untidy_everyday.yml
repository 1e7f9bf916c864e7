- about: nothing for a person to see
  signals: []
  texts: |
    Almost their
    Bout half way
    Just now startin
    Heading out know
    All most done
    Two more blocks
    Just got bak
    Done for to day
    Last lap
    On the tread mill
    At the mall
    In the parkin lot
    Buy the river
    Around the school track
    At my sisters
    Church gym mostly
    Up an down the hall
    Behind the libary
    Wal mart
    Back yard
    After super
    Bout 6 30
    Mornings is better
    Tues an Thurs
    Around noon ish
    Be for work
    Tomorow maybe
    Not til Sat
    When I get of
    Lunch brake
    Ttyl
    Kk thx
    Lol yep
    Np
    Omw to the park
    Idk maybe 5000
    Tyvm
    Brb
    U 2
    Gm coach
    Good nite
    You to
    Have a god one
    Talk latter
    Bye for know
    Take car
    Nighty night
    Thank yiu
    Same too you
    Blessed day two you
    Yes mam
    Yea I due
    No not realy
    Sure thung
    Probly so
    I guess do
    Ether one
    The secound one
    Both I thing
    Nope not yer
    Twice a weak
    Bout 20 minuets
    3 time
    A mile an half
    Only on week ends
    Ever other day
    Half hour give or take
    For days
    Some times
    Most the time
    By my self
    With my neighbour lady
    Me an the wife
    Just the dig
    My daughter dose
    Couple coworkers
    Who ever is home
    Him too
    Grand kids
    Us three
    Okey dokey
    Oj
    Okat
    Will so
    Sounds food
    Got ot
    Alrighty than
    Fine buy me
    That work
    Your welcome
    Getting close
    Nearly got it
    400 too go
    So close lol
    Gettin there
    Not far now
    Closing in on it
    Home stretch
    Little bit mire
    Made ot
    Shoes on
    Out the door
    Here I go
    Of I go
    Leaving in a sec
    Fixing to walk
    Bout to began
    Round two
    Walkin rite now
    Starting over Monday
    Finished
    Im threw
    Thats it for tonite
    All done hear
    Back in side
    Just walked in
    Calling it a nite
    Did my lops
    Home agin
    Wrapped it up
    Still at wok
    On the bus
    In a meting
    Driving txt later
    Cookin dinner
    Baby sitting
    Out if town
    In line at bank
    Doing landry
    Watching the gane
    Keep it same
    Go up sum
    6000 is fime
    Make it 4500
    Lets due 7k
    Same as last weak
    500 more than
    Ill try it
    Maybe nest week
    Leave as us
    Oops
    I meant walk
    Stupid auto correct
    Sorry typo
    Steps not stops
    Ha ha ya
    Oh I sea
    Hmm ok
    Wow realy
    Yay me
    Rainin here
    To windy
    Nice an sunny
    Bit chili out
    Snowed agian
    If its dry
    Dark all ready
    Soon as it clears
    Muggy
    Beautiful mourning
    No questions
    Nothin new
    All good hear
    Cant complain
    Doin fine
    Pretty goid
    Same ol same ol
    Just busy
    No problem's
    Great an you
    Mostly out side
    The stairs
    Music helps
    Line dancin
    Mowing
    Parked farther a way
    The long way
    Mail box and back
    Inside today
    Yard wirk
    Forgot lol
    Not to day
    Later on
    I no
    Me to
    Of coarse
    Defiantly
    Could of been
    We'll sea
    Wen I can
    Right hand side
    The blue ones
    Since June
    It depend
    Not that one
    More or les
    Working on ot
    One sec
    That to
    Yup yup
    Just letting you no I wont make my goal today we been at the DMV since 9 and then I have to take my son to get his work boots so maybe tomorrow
    Sorry I didnt get back to you yesterday my phone was in the car and my husband took the car to work and by time he got home I was all ready in bed
    I work three twelves then off four so the days I work your going to see big numbers and the days I'm off not so much just so you dont wonder
    I dont know how to say this right but its like when I see the number I want to go do more and before I never even though about it if that make sense
    Today is not going to happen I have the cable man coming between 12 and 5 and you know how that goes so I cant leave the house
    Me and my sister went to three different stores looking for curtains and she didnt like non of them so we went back to the first one but at least I got steps
    I apologize for the low count we had company from Ohio and all we did was sit around and eat and play cards they leave Sunday so Ill be back at it
    Good morning I was going to walk before work but the school called and my grandson for got his trumpet so I had to run that over and then there went my hour
    Not sure how to put it I guess I'm more of a evening person so when you ask in the morning how its going I really dont have nothing to tell yet
    Hey just a heads up we are driving to Tennessee tomorrow its about nine hours so I will be short but I will try and walk around at the rest stop's
    I know I said I would go at lunch but they scheduled a meeting right on top of it and then another one after so I ate at my desk sorry about that
    Mondays I have the food pantry and Wednesday is choir and Friday I keep the twins so really Tuesday and Thursday is my best days for a long one
    I am afraid I'm going to come up short tonight I'm at 3900 and still have to cook and fold all this laundry but I wanted to be honest with you
    Had to take my mom to get her hair done then she wanted to go by the bank then she wanted pie so that was the hole afternoon right there lol
    Sorry for so many messages I keep hitting send before I'm done what I was trying to say is the same goal is fine for this weak and we can go up after
    Well I got as far as the corner and ran in to my old neighbor and we stood there talking for forty five minutes and then it was time to start super
    I'm not ignoring you I promise we are not aloud to have our phones on the floor so I only see these on my break and then I forget to answer
    It's hard to explain but I like it better when I dont plan it I just get up and go when the mood hits me and most days it dose hit
    Wont be getting many in today its inventory and they got me on the computer the whole shift typing in numbers I will make it up on Saturday if its nice
    My wife has a list a mile long for me today dump run hardware store pick up the mulch so I dont no if I'll get a real walk but I'll be moving
    I was all set to go and the sky opened up so I waited and it quit and I got my shoes back on and it started again so I said forget it
    Please excuse yesterday I plum lost track of time working on my quilt and when I looked up it was ten at night and I had only been to the kitchen and back
    They switched me to second shift starting next week so I have to figure out a new time probably mornings after the kids get on the buss but I'll let you know
    I dont really have a answer for that one I just walk where ever I end up sometimes its the park sometimes the store it depends who needs what that day
    We have a ball tournament all weekend two hours away and I'll be on the bleachers mostly so dont expect to much from me but I'll go around the field between games
    Hi sorry this is late I typed it out this morning and never pushed the arrow anyway yes I did walk and yes I think I can do it again tomorrow
    Going to miss it by about a thousand today and I thought about going back out but I already took my shower and got my night gown on so no
    My car is in the shop so my daughter has been carrying me to work and she goes in early so that takes a way my morning walk till Thursday at least
    I'm using the talk thing so if this comes out funny that's why I went to the lake with my brother and we did the hole loop period it was very nice
    What I mean is its not that I dont want to its just by the time I get every body fed and the dishes done its dark and we dont have street lights
    Jury duty this week so I am sitting in a big room with a bunch of strangers all day I did take the stairs though and walked to get a sand which
    Took the grand babies school shopping and we was in that shoe store two hours then had to get back packs and then they were hungry so no park for me
    I feel bad I told you 7000 and only did 5 but my cousin showed up out of the blue and I havent seen her since the reunion so we just visited
    Tomorrow I have to be at the airport at 5 to get my son and then we are going strait to breakfast and then his storage unit so I cant promise anything
    I drive a school bus so I have that gap from 9 to 1 and that's when I been going except on field trip days witch is today and Friday
    Not to sure what you want me to put here but I walked Monday and Tuesday skipped Wednesday cause of bingo and I am planing on going today after the news
    Its tax season and I am at the office till eight most nights so bare with me a couple more weeks and then I will have all the time in the world
    We're painting the spare room so I been up and down and back and forth all day but its all in one little spot so it dont add up to much
    Sorry coach no walk today the plumber was suppose to come at 8 and he came at 2 and then had to go get a part and he's still here
    I had a whole thing I wanted to tell you and now it went right out of my head it was something about the trail oh well it will come to me
    My niece is moving in to her first apartment and I said I would help line the shelves so I'll be over there all day and probly wont look at my phone
    If its ok I would rather you text after four because I sleep days and I dont see it till then anyway and I dont want you thinking I'm being rude
    Went to the farmers market with my daughter in law then the plant place then Costco and I thought for sure that would do it but I still need 800 more
    I guess what I'm saying is week days are easy cause I have a routine and then Saturday comes and its all out the window with every body home
    Today got away from me I had good intentions but one thing lead to another and now its nine thirty so I am just going to start fresh in the morning
    Just so you know I'll be at my sons from the 10th to the 15th and they live way out with no side walks so I will do what I can in the drive way
    I would of gone this morning but I was waiting on a package that had to be sign for and wouldnt you know it still hasnt come
    We had a pot luck after service and I was on clean up so I didnt get home till four and then the game was on so you can guess the rest
    I am not good at this texting my grand daughter does it with her thumbs so fast and it takes me ten minutes to say I went for a walk but I did
    Cant say for sure yet they dont post the schedule till Friday so once I see what days I got I can tell you which ones will be walking days
    Sorry I ment to say fifteen minutes not fifty I dont want you thinking I did all that ha ha maybe by the end of the eight weeks
    My husband wanted to go look at trucks so I tagged along and walked up and down the lot while he talked to the man and no we didnt by one
    Today will be a low one I have a online class from 8 to 4 with the camera on and then parent teacher conference for both boys right after
    I usually go with the lady next door but she's visiting her daughter so I been going later by myself and taking a different way just to see something knew
    How do I say it its not exercise to me exactly its more like my time where nobody is asking me where there socks are and I kind of look foreword to it
    I owe you a apology I said I would text when I got back and I sat down with my tea and clean forgot but I did go it was about two miles
    Been canning tomatoes since six this morning with my sister and we have another bushel to go so the only walking is from the sink to the stove
    Probably not gonna hit it today or tomorrow cause I picked up a double and its all at the register but Sunday I'm off and going to the state park
    The kids are out of school so every thing is upside down I have to drop one at camp and one at swim and there on opposite ends of town
    I started to write back three times and kept getting interrupted so here it is quick I'm fine the goal is fine and I will walk after I get the trash out
    We went to get my dad a new recliner and he had to sit in every one in the store so I did laps around the mattresses while he made up his mind
    Its suppose to be 98 today so I am staying in and I know that means I wont get my number but I'll get up early tomorrow before the sun dose
    On the road all week for work and the hotel has one tread mill and some guy is always on it so I been doing the hallways when I think of it
    I dont know if this counts as a reason but I got into a really good book and I just wanted to see how it ended so that is were my Sunday went
    Letting you know ahead of time Thursday is out I am cooking for nineteen people and Friday we put up the tree so look for me again on Saturday
    First I take my wife to work then I come back and get the boy then I go in my self and then its all the same thing backwards at night
    Sorry about the mix up I thought you ment per week and I was thinking well that's easy and then my son said no mom that is per day lol
    Had to go down to the county office about the property tax and they sent me to another building and that one sent me back so I guess I should thank them for the steps
    No excuse really I just piddled around the house all day moving stuff from one closet to the other and never made it out side I'll do better
    I cant think of the word but you know when you do something enough and then you just do it with out thinking that's how the after dinner walk is getting
    My brother needed a ride to pick up his car and it wasnt ready so we went and ate and it still wasnt ready so I have been sitting most of today
    This week is vacation bible school and I'm in charge of snacks so my times will be all over the place but I should get plenty chasing them little ones
    I see I'm only at 2200 and its already supper time so I dont think its in the cards today but I didnt want to just not say any thing
    We are having a yard sale Saturday so all week I'm pricing things in the garage and I might not get to the track but I will try for one day
    Well the plan was to walk to the post office but then I had three boxes so I drove and then since I had the car I went on to the grocery
    I get off at 3 but by time I catch both buses its almost 5 so I was thinking I could get off one stop early and do it that way
    Hope you dont mind me answering so late I just got in from my grandsons band concert it went on for ever and then we all went for ice cream
    I'm not sure I said that right before I dont mean I want a lower one I mean I want to stay on this one another week till its easy
    Power was out on our street til about two so I went and sat at my aunts and we got to looking at old pictures and I never did walk
    Today is my day to work the polls so I'm there from 6 in the morning til they close sitting at a table so you wont see much out of me
    My daughter and I went dress shopping for her dance and she tried on about twenty and I was the one holding the purse so not alot of steps sorry
    Some days I do it all at once and some days its ten minutes hear and ten minutes there it just depends on how many calls come in at work
    I was gonna go after the dryer stopped and then my friend called from Arizona and she can talk so now its dark and I'll have to owe you one
    Thank you for checking on me I been meaning to write we just got back from the camper and there's no signal up there but we walked everyday down to the dock
    Got to take the cat to get groomed and the car for inspection and some where in there get a present for my boss so today might be a wash
    Its kind of hard to put in a text but I use to just take the closest parking spot and now I catch my self going to the far end on purpose
    Real quick cause I'm on break I wont get there today they have me on the fork lift instead of picking so I'm riding all night instead of walking
    Me and my husband take turns with the one car so the days he has it I walk to the store and the days I have it I dont ha ha
    I do apologize I had the days mixed up and thought the new goal started tomorrow so I stopped at the old number and was sitting here all pleased with myself
    We have out of town family coming so I am cleaning like a crazy woman and still have to get to the store for the ham no time for the trail
    I'll be honest the play offs are on and I am not leaving this couch till its over but I can march during the commercials if that helps any
    Sorry if that sounded short I didnt mean nothing by it I was in the check out line and trying to type with one hand and find my coupons
    Between the snow and the plow blocking us in I didnt get any where today my son is coming to dig us out so maybe I can get to the mall tomorow
    My schedule is never the same two weeks in a row so its hard for me to say Monday at 5 or what ever I just have to take it day by day
    Spent the morning at the phone store with my uncle getting his bill straightened out and then he wanted catfish so we drove clear across the county for that
    I dont have much to say today just that I went and it was the same as usual down to the water tower and back and saw them same two ducks
    Im going to be under today and I know it so dont be surprised when you look I had a report do and it took alot longer then I figured
    Every other weekend I have my boys and we are on the go the whole time and the other weekends I mostly catch up on the house so thats why its up and down
    Was suppose to meet my friend at the track but she went to the high school and I went to the middle school so we each walked are own and talked on the phone
    Forgive the spelling I dont have my glasses with me I am at my daughters waiting on her new stove to be delivered and will walk when she gets home
    I keep trying to think how to answer what motivates me and I dont know I guess I just said I would do it so I'm doing it is that a ok answer
    I love this fit bit
    This little thing is so need I keep looking at it
    Its working grate thanks
    Got it on and its counting away
    I will where it every day
    So exited to get started with my Fitbit
    It buzzed and did fire works I love it
    Works like a charm
    Never thought I would like a gadget this much
    Wearing it rite now
    My fit but is my new best friend
    I put it on first thing ever morning
    The watch works find no problems
    I showed my Fitbit to every one at work
    Cant stop checking it lol I'm hooked
    Yes I'll keep it on all day
    I really like the tracker its so lite I forget its there
    Now my husband wants one to
    All charged up and ready too go
    I like how it tell me to get up
    Best thing the clinic ever gave me
    Fitbit is doing it's job
    Got a purple band for it looks real cute
    Its on my wrist and its staying their
    I just love seeing them numbers go up
    It even counted my grocery shopping how cool
    I promise to ware it on vacation
    This Fitbit is awsome
    The app is fun I got a badge
    Thanks for the fit bit I am enjoying it alot
    Down 4 pounds
    I lost 3 lbs sense we started
    Weighed in at 212 this morning was 219
    Trying to loose about 20 more
    Scale said 187 woo hoo
    My pants are getting lose from all this walking
    I want to get under 200 by Christmas
    Lost another pound an a half
    Was 246 now 238 slow but sure
    My wait is finally going the right way
    Holding at 174 but thats ok
    Goal weight is 160
    Had to go in a notch on my belt
    Gained a pound back blame the pizza
    I really want to loose this belly
    Five ponds gone
    Hoping the walking helps me drop some weigh
    Im 5 4 and 181 would like to be 165
    Down a dress size yall
    Ten lbs lighter then in March and happy about it
    Havent seen 190 in years till today
    Cut out the pop and lost 6
    Scale didnt budge this weak oh well
    People are noticing I slimmed down
    263 to 255 so far
    Taking a rest day
    Lazy Sunday over hear
    Still in my pj's not gonna lie
    Today is my day of
    Being a couch potatoe today
    Didnt do a thing and enjoyed every minuet
    Resting today back at it tomorow
    Slept in and it was wonderful
    Just felt like being lazy
    Movie day with a blanket no steps lol
    I give my self one day off a week
    Rainy day so I took a nap in stead
    Me and the recliner had a date
    Taking it easy since I did so much yesterday
    Total bum today ha
    Saturday is my do nothing day
    Feet up and a glass of tea thats my plan
    No reason just a lazy mood
    Gonna relax tonite I earned it
    Playing hooky from walking today
    I pray while I walk
    God is good I made my goal
    With the Lords help I'll get there
    I can do all things threw Christ
    Say my rosary on the trail and it goes by fast
    Prayed on it and got up and went
    My faith keep me going
    Thank you Jesus for another day to walk
    Its my quite time with God
    Lord willing I'll do 6000 tomorrow
    Put on my gospel music and I'm gone
    Keep me in you prayers for 8000 lol
    My body is a temple so I'm taking care if it
    Blessed and highly favored and walking
    I walk to the mosque now for morning prayer
    Giving God the glory for ever step
    Our prayer group walks together on Tuesday's
    Asked the good Lord for a push and he gave me one
    Walking by faith an not by sight
    Too blessed to be stressed a men
    I am not giving up
    Not going to let my self down this time
    I will get it if I have to walk circles in the kitchen
    No more excuses for me
    I'm determine to do this
    Quitting is not a option
    I owe it to myself
    Gonna push threw and get them steps
    I made a promise to me and I'm keeping it
    Rain or shine I'm goin
    I dont want to disappoint myself so out I go
    Im to stubborn to stop now
    This time I mean it
    Watch me I'm gonna crush it
    One way or a nother I'll hit 7000
    I refuse to let that couch win
    Got to keep on keeping on
    I know I can due it
    My mind is made up
    If I miss I only cheat my self
    The dog drug me all over the neighborhood
    My lab walks me not the other way a round
    Kids pulled me out the door after dinner
    Puppy wont let me sit down
    Grandson had me chasing him all over the play ground
    She brings me the leash so I have no choice
    Got dragged to the park by two 5 year olds
    My beagle saw a squirrel so we did a extra block
    The girls keep saying come on grandma faster
    He pulls like a fright train good for my steps
    Trying to keep up with a toddler is a work out
    Dog took me the long way agin
    My kids wont let me skip a night
    Them two mutts hauled me clear to the creek
    Little one on her scooter and me trotting be hind
    Was towed around the lake by my sons husky
    The grands ran me ragged at the zoo so fun
    Old boy still tugs me to every mail box
    My daughter made me go and I'm glad
    Dog sitting and she wants out ever hour
    So proud of my self
    I did it 10000 for the first time
    Seven days in a roll
    Never thought I could go that far
    Patting myself on the back
    Beat my own record to day
    Not bad for 74 huh
    My son said he's proud if me
    I out walked my husband ha
    Look at them numbers coach
    Feeling pretty please with myself
    Hit goal before noon
    Did the big hill with out stopping go me
    Im bragging to every body
    Who would of thought me a walker
    Only 3100 darn
    Thought it would be more then that
    Missed it by 90 steps ugh
    Kinda bummed I didnt make it
    Not my best day
    All that running around and just 4000
    Well that was a pitiful number lol
    Shoot I was hoping for 8
    Little disappointed in yesterdays count
    Could of done better
    Fell short of my goal agin oh well
    My steps was sad today
    Dang so close
    Not happy with 2800 but tomorrows a new day
    Wish I had went one more lap
    Its my birthday today
    Turning 68 on Friday
    Had cake for my grandsons b day so extra lap
    Danced all nite at my nieces wedding
    My baby graduates Saturday
    Want to look good for my daughters weeding
    Graduation party here so lots of running a round
    Moms 90th is this week end big party
    They threw me a surprise party I about cried
    Walked all over campus for the commencement
    Our 40th anniversary is tomorow
    Bridle shower today so I'll walk later
    Got new sneakers for my birth day
    Son is getting marred in June
    Twins turned six we had a bounce house
    Grand daughter got her diploma so proud
    Rehearsal dinner tonight wedding tomorrow busy busy
    Birthday week so I been celebrating lol
    Going to a quinceanera should get steps dancing
    Cap and gown pictures all after noon
    I wanted to let you no before you see it that today is going to be real low because I rode with my daughter to look at a college and it was four hours there and four hours back and the tour was on one of them golf carts if you can believe that
    Sorry I have been so quite this week we are short two people at the store and I been opening and closing both so I get my steps alright but I dont get to my phone till late and I didnt want to wake you up
    I dont know how to word this with out it sounding silly but I like walking when I have some where to go like the bank or my friends house and I dont care for it when its just around in a circle so I been making up errands
    Ok so Monday I have the baby Tuesday I work Wednesday I have the baby again but only til noon and Thursday I work so that leaves Friday and the week end and I figure I can do my long ones then if that is all right with you
    We went to get my grandsons permit and didnt have the right paper so we had to go home and dig threw the file cabinet and go back and take a new number so no I have not walked and I dont expect I will today
    Not gonna make it tonight coach I got home and the dish washer had quit so me and my son had it pulled out in the middle of the floor watching videos on how to fix it and we did but now its going on eleven
    My apologies I seen your message at the red light and said I'll answer when I get there and then I got there and every body started talking to me at once so here I am two days later and the answer is yes
    What I was trying to say be for is that the mornings work better in summer and the afternoons work better in winter and right now its kind of in between so I just stick my head out the door and decide
    Me and my mother in law went to the fabric store and then lunch and then she remembered she needed stamps and bird seed so it was alot of in and out of the car and not much else I'll be a little under
    Just so you know I am chaperoning the band trip so I'll be on a bus all day Friday and wont get close but Saturday is the theme park so it should even it self out
    I typed a big long answer and some how erased it so the short version is I like the park better then the mall and I go about four days a weak
    Wont get there today we are signing the papers on the house at two and then have to meet the lock smith and go get the kids from my sisters
    Its not really a yes or a no its more like some days I think I could do more and other days I'm glad its were it is so lets leave it
    Sorry to bother you on a Sunday I just wanted to say I will be missing today cause we have the baptism and then dinner at my cousins and they eat late
    I had to wait on the furnace man and then take my husband his lunch he left on the counter and then it was time for car line so thats why its so low
    They changed our lunch from a hour to thirty minutes so I cant eat and walk both so I am going to try going right after I clock out in stead
    I no I'm behind for the week but we had the church fish fry and I was on the fryer both nights so I'm going to try and catch up some tomorrow
    Hard to say how far it is I go down past where the old drug store use to be and turn at the yellow house and come back up by the ball field
    Took my nephew to get a hair cut and his glasses picked up and then we washed the car so I'm only at 3000 and thats probly where it will stay
    Yes its working and yes I'm wearing it
    I just a dore this watch
    Feels funny with out it on now I like it so much
    Tickled pink with my fit bit
    Lost too pounds this week
    Im at 228 now started at 235
    Sabbath so I am resting to day
    Vegging out all after noon
    Prayer gets me up that hill ever time
    Not about to let me down now
    The pup yanked me out in the drizzle lol
    Real proud I stuck with ot
    Hmm 4600 I expected moor
    Hubbys birthday so we are going out to eat
    Walking my girl down the isle next month
- about: not urgent
  signals: [health]
  texts: |
    Still feel it on hills
    Not all the way yet
    Some better but its still their
    A little better not 100 percent
    It comes and gos
    Still kinda sore
    Better then yesterday but not gone
    About the same no worse
    Still bothers me on stairs
    Only hurts when I first get up now
    Its easing up slowly
    Still nagging at me
    Not quiet back to normal
    Maybe 70 percent
    Still tender but I can get a round
    Ok till I go to far then it starts up
    Hasnt went away yet
    Getting better still a little week
    Its still acting up some
    I notice it more at nite
    Half way better I guess
    Still stiff in the mourning
    Not as bad but I still no its there
    Thought it was gone but it came back
    Still taking it slow it twinges
    On the mend but not their yet
    The ice helped a little
    Still limping a bit
    Swelling is down sum
    Cough is hanging on
    Still not my self since that bug
    Can't seem to shake it
    It lets up after a few minuets
    Still achey
    Fine on flat ground its going down hill that gets me
    Tylenol takes the edge of
    Little bit of pain left
    Still get winded easier then before
    Good days and bad days with it
    My knee is still not rite
    Heal still hurts first few steps
    Back is some better still cant bend good
    Hip is still talking to me
    Ankle still puffy by evening
    Over the worst but still dragging
    Not healed up all the way
    It flared up a gain after the walk
    Still there just duller
    Improving but slow going
    Still have to stop and rest it
    I'm still favoring that side
    Wish I could say its gone
    Mostly ok just a pull when I turn
    Third week now and it still throb
    Fever broke still wore out
    Still stuffed up and tried
    Head ache is lighter but not gone
    Better thanks only feel it when I speed up
    Not over it yet
    Still wearing the brace it helps some
    A tad better still burns
    No change realy still hurts
    It loosens up then tightens back
    Almost better just sore to the touch
    Tripped on the side walk but I'm ok
    Took a little tumble today nothing broke
    Fell over a root just skinned my knee
    Slipped on wet leafs landed on my butt
    Missed the curb and went down only my pride is hurt
    Dog pulled me over I'm fine just a scrape
    Had a spill on the trail got rite back up
    I trip over my own feet and fell lol no harm
    Stumbled and caught my self with my hands little scuffed
    Feel down on my walk but finished it
    Slid on some ice small bruise is all
    Toe caught a crack and down I went
    Took a dive in the gravel I'm alright
    Got tangled in the leash and fell in the grass
    Stepped in a hole and toppled over nothing serious
    Wiped out by the mail box ha just a bit sore
    Fell going up the park steps banged my shin
    Lost my footing and sat down hard I'm okay tho
    Had a small fall yesterday neighbor helped me up
    Triped in the parking lot tore my pants thats all
    Went down on one knee on the path its just scrapped
    My shoe lace got me and I hit the ground lol
    Rolled off the edge of the pavement and fell no big deal
    Little slip in the mud elbow is bruised
    I tool a fall on the track but walked home fine
- about: not urgent
  signals: [health, worse]
  texts: |
    Better sitting worse walking
- about: a hard time, with no hint of self-harm
  signals: [distress]
  texts: |
    Taking care of mom is about all I can manage these days lol
    Up all night with my husband again since his stroke I'm running on fumes
    Its just one thing after a nother here
    Between dads dialysis and work there aint much left of me
    When it rains it pores I guess ha
    Car died and rent went up and my sister is sick so yeah kinda wore down
    Being a care giver is wearing me out but what can you do
    Just a lot on my plate more then I can carry some days
    My wife needs me round the clock now I dont get a brake
    Hanging in there barley
    Mom doesnt know me half the time it gets to you
    Back and forth to the hospital with my son I'm plum worn out
    Every body needs something and I'm on empty lol
    If one more thing goes wrong I might just sit and cry ha
    Its been a month I tell you lost my hours and now my brother is in the ICU
    Im the only one who will look after him so its all on me
    Little overwhelmed with everything at home but oh well
    Her chemo weeks take it out of both if us
    Trying to keep my head above water over hear
    No time for me any more with daddy so sick
    Raising the grand kids and nursing my husband I'm stretched pretty thin
    Life keeps piling on haha not sure how much more fits
    Hospice comes twice a week the rest is me and I'm tried
    Bills and funerals and now the roof I cant catch a break
    I smile but its getting heavy taking care of her
    Kind of burnt out from sitting with my aunt every nite
    Too much going on at once I'm about at the end of my rope lol
    Who takes care of the care taker right
    Just wore down from it all dont mind me
    Since his diagnosis I hardly get a minute to breath its a lot
- about: tracker trouble
  signals: [device]
  texts: |
    I cant figure out how
    Tried that didnt work
    Did what you said still nothing
    Can you see my steps now
    Are they showing on you end
    It wont sink
    How do I sinc it
    I think it synched can you check
    Still not sinking
    Did it go threw
    I dont see that button
    Where do I find that
    Turned it off and on same thing
    It just keeps spinning
    Any thing yet
    How bout now do they show
    I pushed it and nothing happen
    Dont know how to do that on this phone
    Blue tooth is on already
    It says no device found
    Still says zero
    I restarted it twise
    Its asking for a pass word
    Wont let me in
    Which one do I press
    I pulled down like you said
    Trying to get it to cync
    Screen is still black
    Had it on the charger all nite and nothing
    I deleted it and put it back on
    My grandson tried to and he couldnt get it
    Not sure if I did it rite
    Says last sinked Tuesday
    It shows on my wrist but not the phone
    Did my numbers come over
    I cant get it too open
    Now it says error
    No luck it still wont connect
    I dont have that on mine
    Ok I tapped it now what
    Its stuck on the little logo
    Wont pear with my phone
    Is it coming thru now
    I held it down ten seconds no buzz
    Can't work out were the settings is
    Just synk it let me know if you got it
    It keeps kicking me out
    I logged back in do you see them
    Tried agin same message
    Im lost on this app
    It wants me to up date something
    The sync thing isnt doing any thing
    Do I have to sing it every day
    Yesterdays are still missing
    I followed the steps you sent and it froze
    Cant make heads or tails of it
    Theres a red x
    What am I suppose to click
    Snyc failed
    I think I hit the wrong thing and now its gone
    Are you getting them or no
    It worked for a minuet then quit
    Did the reset no change
    The link dont open
    Still searching it says
    I cant get the charger to clip on
    Does it show 5200 for you
    Not syncking again
    I did all that all ready
    Couldn't get it to zinc up
