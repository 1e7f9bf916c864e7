- about: feeling good, energetic, ready
  signals: []
  texts: |
    Feeling great today
    full of energy
    Ready as ever
    I feel wonderful
    Woke up feeling good
    im pumped
    Feeling strong coach
    Bring it on lol
    So much energy today!!
    feel like new
    Blessed and ready
    I feel very well
    Rested and raring
    My body feels good
    Feeling myself today lol
    Never felt better
    On fire this week
    good mood today
    Slept like a baby
    Good morning I got up before the alarm and feel real good
    I have more energy now then I had at 30
    Walking clears my head I always come back smiling
    I am feel very good this week thanks to God
    My legs feel so light today like I could go forever
    Been sleeping so good since I started the evening walks
    Feeling kinda proud of me right now not gonna lie
    I got my second wind and cleaned the whole house
    Happy Monday got my coffee got my sneakers lets do this
    I notice I be in a better mood on the days I walk
    My heart is so full this morning what a pretty day
    Feel like a million bucks after that shower
    The stairs at the train is easy for me now
    I feel different in a good way more awake
    Mind is clear and spirit is high
    Today I wake up with much animo for walk
    I'm feeling motivated and looking forward to the week.
    my coworker said im glowing I told her its the walking
    Got so much pep I was dancing at the bus stop
    Fresh air does something to me I love it
    I can keep up with my grandson now and he is 6
    Feeling younger everyday watch out world
    Breathing in this nice morning air feels so good
    Nothing can stop me this week im in the zone
    I feel calm and happy after I go around the park
    had a good nights rest so im ready for whatever
    Energy is thru the roof and I only had one cup
    I feel more stronger than last month
    Honestly I feel better then I expected to
    Its my day off and I feel fantastic
    Im so excited I cant sit still lol
    My mood been real good all week long
    I actually crave my walk now who would of thought
    Good morning and God bless I woke up with a song in my heart and I already got my shoes on so its gonna be a good one
    I dont know what got into me today but I did the laundry mopped the kitchen and still had energy to go round the block three times
    Since I start this program I feel more alive my daughter say mami you look happy and I say yes because I am
    Feeling really good this week. I have been going to bed earlier and it makes a big difference in how I start the day.
    I use to need a nap everyday after lunch now I just get up and go outside and I feel great the rest of the afternoon
    hey coach just wanted to say I feel amazing today sun is out bills is paid and I got 4000 steps before noon
    Something about walking by the water early just puts me at peace I come home and nobody can get on my nerves lol
    My sister couldnt keep up with me yesterday and she the skinny one I was feeling real good about that all night
    Im ready for this new week I got my playlist together and my water bottle filled and my attitude is right
    Thank you for ask I am feeling with a lot of energy and I want to continue like this all the month
    I feel like my old self again the one that use to go out dancing every Saturday and close the place down
    Woke up at 5 no alarm said my prayers stretched a little and I feel like I could walk clear across the city
    When I hit my number I get this little rush and it carry me through the whole next day its a good feeling
    not gonna lie I didnt think walking would do much but I feel good I sleep good and I stand up straighter too
    Today is one of them days where everything just go right caught the bus got a compliment and feel light on my feet
    My confidence is way up I even wore the yellow dress to work and walked the long way in so everybody could see
    Good afternoon I am in great spirits had a nice lunch with my friend and we laughed so hard now im ready to move
    Feeling fresh as a daisy
    Got my mojo back
    I been feeling real good lately no complaints from me
    Wide awake and happy about it for once
    Im high on life today lol
    I feel like I can take on anything this morning
    Body and mind both feeling right today amen
    Two weeks ago that hill took me ten minutes and today I went right up it singing so yes I feel great
- about: ordinary tiredness after work, kids or a workout
  signals: []
  texts: |
    Tired but did it
    Just sleepy lol
    Whew im beat
    long shift bed now
    Pooped but happy
    A good tired
    Kids wore me out
    Need my coffee first
    little tired from work
    Nap then walk
    Zumba wiped me out
    Ready for my pillow
    Worn out goal met
    Yawning already lol
    bit lazy this morning
    Calling it a night
    Feet up now
    Sleepy after lunch
    Tuckered out from babysitting
    I was tired after work so I only did the short loop
    Them grandbabies ran me all day im going to sleep good tonight
    Exhausted from that class but in the best way
    Stayed up watching my show so im dragging a little
    I get home at 7 and the couch be calling my name
    Little bit tire today because I clean two houses
    Im done for the night 9000 steps and a hot bath
    Was so sleepy I dozed off before I could text you
    Just got off a double gonna rest and walk tomorrow
    Tired from the cookout but it was worth it
    I'm a little tired tonight, but I'll be fresh in the morning.
    That trainer wore us out today lol I loved it
    Came home ate and knocked right out
    Not a morning person give me a hour and ill be moving
    25 preschoolers will tire anybody out
    I was beat last night but im recharged now
    Ran out of gas around 8pm so I stopped at 6200
    This time change got me sleepy early
    Dead tired after inventory but I got my steps lol
    Gonna take a power nap then hit the track
    Friday tired is a real thing haha
    Did all that yard work now im ready for bed
    Regular tired nothing a good sleep wont fix
    Im tired cause I walked so much thats a good problem
    Slept in till 9 and I needed it
    My battery is low I mean me not the fitbit lol
    After the night shift I sleep first and walk after
    Even tired I still went so im proud of that
    The puppy had me up at 5 so early bed for me
    Big dinner made me drowsy but im getting up now
    Wore myself out shopping with my niece
    Sitting down for the first time today and it feels nice
    I was on the go from 6 this morning so by the time I got the kids fed I was too sleepy to go back out ill get it tomorrow
    Good evening im a little tired we had a full dining room at work but I looked down and had 11000 so I aint mad
    My grandson spent the night and that boy do not stop moving I am wore out but we had a ball at the playground
    Today I work 10 hours in the hotel so I am tired normal tired I take my shower and tomorrow I walk again
    I did the long trail with my cousin and we both fell asleep on the train home lol best sleep I had all month
    Usually by Thursday I am running low from work so I do my big walks Monday and Tuesday when I have the most pep
    stayed up way to late playing cards with my sisters so im moving slow this morning but im moving
    I told myself just ten minutes cause I was tired from work and ended up doing thirty funny how that goes
    A bit worn out from painting the bedroom all day. It looks great though, and I got plenty of steps going back and forth.
    Im bout to take my shoes off and not move till morning that was a good workout and I earned this couch
    After cooking for twelve people I was to tired for the park but all that back and forth in the kitchen added up
    first week on the early shift so im yawning by 8 at night lol once I get use to it ill walk after dinner again
    The game went into overtime and I watched the whole thing so I hit snooze twice and ill walk at lunch instead
    Hi sorry im half asleep just wanted to tell you I made the goal today goodnight and God bless
    Water aerobics always make me hungry and sleepy after so I had a sandwich and a nap and now im good as new
    Chasing twins all afternoon is my cardio I am finished for today somebody bring me a blanket lol
    Drained from all them meetings a walk will perk me up
    Im spent but it was a fun day
    Crashed on the sofa after the gym haha
    Tired yes quitting no
    I get sleepy on the bus home but I wake up once I start walking
    Had a lazy Sunday in my pajamas and enjoyed every minute
    We unloaded two trucks at the store today so im good and tired and I know I will sleep like a rock
- about: heat, cold, storms and coping
  signals: []
  texts: |
    Too hot out
    Its freezing lol
    Rain again
    Bundled up and went
    Melting out here lol
    snow day walking inside
    So humid today
    Brrr mall it is
    Got my umbrella
    Windy but nice
    Waiting out the storm
    Hot hot hot
    Cold dont stop me
    Staying in the AC
    Got soaked haha
    Finally some sun
    Mucho calor today
    chilly this morning
    Pouring over here
    This heat is no joke so I go at 6am now
    Its 95 out im doing my laps in Target
    I got a cold start this morning only 20 degrees out
    Thunder started so I turned around and finished in the hallway
    I dont do cold so its youtube walking videos for me
    Sidewalks icy so im staying in and marching by the tv
    I bring frozen water bottle and stay on the shady side
    This weather is killing my hairdo lol
    Two pair of socks and a scarf and I was fine
    In my country is never this cold but I go anyway
    It was burning up outside so I waited til sundown
    The wind about took my wig off but I got my steps
    Rain all week they saying so ill use the stairs at work
    Sweating buckets in this humidity but I finished
    It's supposed to cool down Thursday, so I'll walk more then.
    Gets dark so early now I go at lunch instead
    I love this crisp fall air best time to walk
    Shoveled the front steps and that gave me 1500
    Caught in a downpour and laughed the whole way home
    Heat advisory today so im being smart and staying indoors
    I cant stand this muggy weather come on October
    The cold wakes me right up I kinda like it
    Bought some rain boots so no more excuses
    Storm passed and everything smell so fresh out here
    Its a oven out there ill go after supper
    Big hat sunscreen and ice tea im all set
    Gray and drizzly but the park was all mine
    So sick of this rain lol good thing the mall is close
    Could see my breath this morning but I kept going
    Weather been up and down I just dress in layers
    The fan and my living room is my gym til it cools off
    Snow was so pretty I stayed out a extra ten minutes
    It was so hot yesterday I didnt even try the park I went to the grocery store and walked every aisle twice in the air condition
    They calling for six inches tomorrow so I did extra today and ill just do what I can around the apartment till they plow
    Good morning its cold cold out here but I got my long coat and my hot coffee and me and Denise still going
    When is raining I walk in the parking garage of my job because have roof and is quiet there in the morning
    I was all dressed to go and the sky opened up so I put on some Frankie Beverly and danced in the kitchen instead
    Summer is harder for me just cause I hate being sticky so I go real early and be back home before the sun gets high
    The storm kept us in on Tuesday and Wednesday. I made up most of it on Saturday when it cleared.
    my building has a long hallway so when its freezing I go up and down it the neighbors think im funny lol
    Its that kind of cold where you just want soup and a blanket but I did 15 minutes first then had the soup
    Lord this heat I had my little neck fan going and a wet towel and it actually wasnt bad at all under the trees
    One day its 70 next day its 40 I dont know what coat to wear but I been getting out there either way
    we had lightning so they closed the track and I went home and did my steps folding clothes one piece at a time
    Hope you staying warm coach its a mess out here with the slush so im doing the indoor track at the rec
    I been waiting all winter for a day like this no jacket birds singing everybody outside I walked a whole hour
    Roasting today but I got plenty water
    Froze my buns off lol still made 5000
    Hail this afternoon so I stayed put and cleaned closets
    Foggy but I went
    Hot as blazes so the dog and me both voted for later
    The breeze off the river makes it ten degrees cooler so thats where I been going on these real hot days
- about: a few pounds, eating habits
  signals: []
  texts: |
    Down 3 pounds!
    Lost two lbs
    Gained a pound oops
    No soda this week
    Pants are looser
    Eating more salad
    Scale didnt move lol
    Cutting back on bread
    Skipped dessert yay
    drinking more water
    Too much pie haha
    Same weight thats ok
    Meal prepped today
    Less rice more veggies
    One size down!!
    Baked not fried
    Holiday pounds lol
    I love my tortillas
    Packed my lunch
    I lost 4 pounds since we started and im tickled
    Put on a couple pounds on vacation but ill walk it off
    Trying to stop snacking after 8 at night
    My goal is to lose ten pounds by my nieces wedding
    I switched to brown rice and nobody at home noticed
    Had to tighten my belt one notch this morning
    Sweets is my weakness especially them honey buns
    I am eating more healthy now more fish and vegetable
    Ate too much at the buffet so im walking extra
    I use less sugar in my coffee now just one spoon
    Weight goes up a pound down a pound I dont sweat it
    Been having oatmeal every morning and it holds me til lunch
    I've lost about five pounds, slow and steady.
    Somebody brought donuts and I only had half
    Air fryer is my new best friend
    Im starving lol dinner first then walk
    My face look slimmer my husband says
    I want to get rid of this belly little by little
    Traded chips for almonds this week
    Cheated on my diet with some mac and cheese no regrets
    Using a smaller plate really does work
    Up 2 lbs but I know its all that birthday cake
    I cut out juice and drink seltzer now
    Walking after supper keeps me out the fridge
    Got into some jeans I aint wore in two years
    No fast food for nine days straight
    Made turkey chili for the week came out good
    I dont weigh myself much I go by my clothes
    Im so stuffed from Sunday dinner lol
    Trying to eat breakfast instead of just coffee
    my daughter got me eating kale now its not bad
    Went from 212 to 208 this month
    I got on the scale this morning and its down three pounds I got off and back on to make sure lol thank you Jesus
    My problem is I walk real good and then I come home and reward myself with ice cream so this week im buying grapes
    I no lose much weight yet only two pounds but my uniform fit better and that make me happy
    Between Thanksgiving and Christmas I always pick up about four pounds and I always get it back off by spring so im not worried
    Me and my coworker are doing a no soda challenge for the month and so far im winning she had a Pepsi Tuesday
    I have been cooking at home more and bringing leftovers to work. It saves money and I have dropped a couple of pounds.
    its hard to say no to my mothers cooking so I just take a little of everything and walk home instead of getting a ride
    Id like to be under 200 by summer im at 206 now so a pound here and there and I will get there
    Good morning I had egg whites and a piece of wheat toast and now im heading out trying to do right this week
    They had the farmers market by the clinic so I got greens squash and peaches and carried it all home on foot
    I stop buying cookies cause if they in the house im gonna eat them the kids fussed but they will be alright
    The scale says the same but my rings and my skirt say different so im going with the skirt lol
    I do two tortillas now instead of five and more beans and nopales and im still full after
    Gave up candy for Lent and between that and the walking I dropped a few pounds without really counting anything
    Watching my carbs like always
    That cheesecake was to die for but I had one slice
    Portion control is my project this month
    Gained one lost two ill take it
    Smoothie for breakfast today
    I been reading the labels at the store now takes me twice as long to shop but thats more steps anyway
- about: routine appointments and errands as scheduling facts
  signals: []
  texts: |
    At the dentist cleaning
    Running errands today
    Hair appointment at 2
    At the DMV
    Laundromat then walk
    Just my yearly checkup
    In line at bank
    Grocery day
    Picking up new glasses
    Oil change this morning
    post office first
    Getting my nails done
    Parent teacher night
    Jury duty tomorrow
    Waiting on cable guy
    Routine eye exam Friday
    Errands all morning
    At Walmart text later
    I have my regular checkup Tuesday so ill walk there
    Got a teeth cleaning at 10 then im free to walk
    Had to pick up my refill so I walked to the pharmacy
    Taking my son for his school physical this afternoon
    I have appointment in the morning so I walk in the evening
    Yearly mammogram is Thursday just routine ill go to the park after
    Gotta renew my license so no lunch walk today
    The dog has the groomer at 3 we will walk over
    I'll be at the clinic Monday for my usual visit.
    Paid the light bill and did the market all on foot
    Stopping for my flu shot on the way home then the track
    Have to be home between 8 and 12 for the delivery
    Getting my taxes done tonight so I walked this morning
    Braids take six hours so Saturday will be a low day lol
    Dropping my mom at her hair dresser then doing laps
    Three stores and the bank got me to 5000
    Car is getting inspected so im on foot today
    They moved my appointment to Wednesday so Tuesday is open for walking
    I got to return some shoes at the mall thats steps
    Meeting with my daughters teacher at 4 walk after
    Going to get my passport picture then the library
    Sitting in the waiting room for my annual ill text after
    Friday is my day for bills and food shopping
    Landlord coming to change the filters so im in til noon
    Walked to the doctors office to drop off a form
    Kids both have dentist checkups so afternoon is full
    Have WIC appointment with my daughter then we walk home
    My regular six month visit is next week nothing special
    Costco run today that place is a mile long
    I take the cat for her yearly shots at 11
    Picking my husband up from the airport at 6
    Tomorrow I got the eye doctor at 9 for new glasses and then the post office so my walk will be more like 4 or 5
    Good morning I have few errands today the bank the pharmacy and the fish market I will leave the car and do it walking
    Wednesday is my routine physical and its only twelve blocks so I figure I will walk there and take the bus back
    Spent the whole morning at the phone store upgrading my sons phone so I am behind but I have all afternoon
    I have a dental cleaning on Monday and a haircut on Thursday. The other days are wide open for walking.
    had to go downtown to get a copy of my birth certificate for the real id and they sent me to three windows so plenty steps
    While the clothes are in the dryer I go around the block and by the time I get back its time to fold
    I take my neighbor to the market every first of the month and we go down every aisle so that day takes care of itself
    My checkup was quick in and out so I had time to walk through the park before I had to be at work
    Today I go to register my grandson for the summer camp and after to buy his sneakers so I walk later
    Got to be at the school at 8 the bank at 10 and work by noon so it will be a evening walk for me
    I always schedule my appointments early so I can get off the bus a stop before and walk the rest of the way
    Just leaving the salon and im not sweating this hair out today lol so it will be a slow stroll
    Saturday I have to get tires put on and they said two hours so ill walk the shopping center while I wait
    Voting after work then walking home
    Dry cleaners and home
    I volunteer at the hospital gift shop Tuesdays so I walk after
    Cooking class at the clinic is at 5 ill walk before
    Eyebrows then groceries
    The plumber is coming to put in the new faucet sometime today so im doing my steps in the house till he shows
- about: busy, long or hectic day, overtime
  signals: []
  texts: |
    Busy busy busy
    Crazy day at work
    Working overtime
    Long day
    Swamped today
    Hectic week lol
    Doing a double
    Nonstop since 6
    Slammed at work
    so much to do
    On the go
    What a day whew
    Still at work
    Full plate today
    Ripping and running
    Mucho trabajo today
    Packed schedule
    Day flew by
    Back to back meetings
    Work was a madhouse but I got 7000 just from that
    Picked up extra hours this week for Christmas money
    Been running around like a chicken with no head lol
    We short staffed so I didnt get my lunch walk
    Its been a long day ill do better tomorrow
    End of month is always busy in billing
    Between work and practice pickup the day got away
    I am very busy this week but I will try
    Phones rang off the hook all day never left my desk
    Got mandated to stay til 11 so steps will be at work
    This week is a bit hectic, but next week is calmer.
    Not enough hours in the day I swear
    Back to school week got me hopping
    Rough commute today two buses late but im home now
    Working six days this week so short walks it is
    My to do list is longer than my arm lol
    Covering for a girl on vacation so im doing both desks
    Busy is good it keeps me moving
    It was one thing after another at the store today
    Training a new hire so my breaks are short
    Got class after work on Mondays and Wednesdays
    Things been busy but good busy
    Drowning in laundry over here lol
    Big catering order today I never sat down
    Tax season so im at the office late all month
    Homework dinner baths then maybe a quick walk
    The kids got me going ten directions today haha
    Just walked in the door and its almost 9
    Buried in paperwork til Friday then im free
    Holiday rush at my job is insane lol lots of steps tho
    I had alot going on today mostly work and cooking
    Today was so hectic we had the state coming to inspect the kitchen so everybody was scrubbing and I didnt look at my phone once
    They offered overtime and I took it so I will be there till 8 all week but I can walk the floor on my breaks
    Good night coach was long day I open the store and I close the store but tomorrow I am off and I go to the park
    I got work then my son has basketball then I got to make cupcakes for the class so today is what it is lol
    It has been a busy week with the audit at work. Things should settle by Monday and I will be back to my usual route.
    girl I blinked and it was Thursday this week is moving so fast but im only a little behind on my steps
    My schedule changes every week so some days I get a lot and some days not so much but it evens out
    We had three buses of tourists come in at once and I was running plates for four hours straight no need for a gym
    Im juggling two jobs and a online class right now and I like it that way I just gotta plan my walks ahead
    Monday is always my craziest day so dont be surprised if the number is low I make it up by the weekend
    Started at 5 this morning drove my route did the field trip and then the late run so mostly sitting today
    Busy day cleaning out the basement with my brother we took eleven bags to Goodwill and still not done
    I had every intention of going at lunch but the meeting ran over and then there was another one so after dinner it is
    Picture day at the daycare and it was pure chaos lol cute chaos but I never got my break
    Tied up till 5
    No time today tomorrow yes
    Work is killing my lunch walks this week lol
    Long week glad its Friday
    Have many rooms to finish today so I text you short
    We moving offices to the third floor so all week its boxes and elevators and everybody looking for their stapler
- about: mild annoyance at oneself for missing a goal
  signals: []
  texts: |
    Ugh so close
    Missed it darn
    I slacked lol
    My own fault
    Shame on me haha
    Dang 200 short
    Not my best week
    I got lazy
    No excuses
    Oops fell short
    Coulda done better
    Shoot almost had it
    Blew it Tuesday lol
    Grr next week
    Ay I missed it
    smh at myself
    Dropped the ball
    Netflix won
    Well that stinks
    Im kicking myself I only needed 300 more
    Kinda mad at myself for skipping Saturday
    I know I can do better than that
    Fell off a little this week but im getting back on
    I kept saying later and later never came lol
    Little disappointed in my number but its a new week
    Should of went in the morning like I planned
    I was bad this week I admit it
    Missed by one day that bugs me
    I no make the goal this time next one I do
    That was a sorry number for me lol watch this week
    I'm a bit annoyed that I broke my streak.
    Sat down for one minute and that was the end of that
    I talked myself out of it and I shouldnt have
    Weekend got me again every time
    Cant believe I went to bed 90 steps short
    I need to get my butt in gear
    Took the elevator all week shame shame
    Not proud of Thursday but Friday was good
    I hate when I come that close
    Gave myself a talking to and im ready now
    Aw man I really thought I had it
    I procrastinated plain and simple
    Ok that was pitiful lol do over
    Four out of seven I wanted five
    Nobody to blame but me and that recliner
    I fell behind Monday and never caught up
    Little embarrassed my mom got more steps than me
    I let the snooze button win three times
    Bummer but ill get it next time
    Wish I had done one more lap
    I looked at it at 11 at night and saw I was 400 short and I was already under the covers so thats on me lol
    Im a little aggravated with myself cause I had the time I just sat there playing that candy game on my phone
    I started out so strong Monday and Tuesday then I got comfortable and coasted lesson learned for this week
    I did not reach my goal and I am a little frustrated, because it was very doable. I will plan better this time.
    Ay coach this week I was lazy I say tomorrow tomorrow and then is Sunday already but now I put the alarm
    well I messed that up lol had my sneakers by the door all week and walked right past them in my slippers
    Im competitive so missing it by that little bit gets on my nerves you best believe im getting it this week
    I could of walked to the store and I drove and that right there was the 800 steps I needed
    Not gonna make excuses the weather was nice and I was off I just didnt go so today im going twice
    Told my sister I would beat her this week and she got me by 1000 now I gotta hear about it till Sunday
    I always do this I wait till the last day and try to cram it all in like homework lol gonna spread it out
    Was hoping to give you a better report than this but oh well dust myself off and try again
    I got to talking on the porch and next thing it was dark so no walk and I was doing so good too
    Tsk tsk me
    I flunked this week lol but im not dropping out
    My bad I got off track for a couple days
    Rats thought I did more
    I feel a little silly missing it by 12 steps
    Three good weeks in a row and then I go and get hooked on a new series I know better than that
- about: modest or hedged confidence with a philosophical reason
  signals: []
  texts: |
    7 life happens
    8 God willing
    Maybe a 6
    7 you never know
    9 nobody is perfect
    About 5 we'll see
    8 si Dios quiere
    6 things come up
    7ish
    Solid 7 no promises
    8 Lord willing
    5 just being honest
    Never say 10
    6 or 7 depends
    8 inshallah
    Half and half
    7 anything can happen
    9 just in case
    id say 6 for now
    I say 8 because nobody knows what tomorrow brings
    7 cause life has a way of changing your plans
    Ill go with 6 I dont like to over promise
    Only God is a 10 so I say 9
    8 because tomorrow is not promised but I plan to do it
    A 5 since its new to me and I havent tried yet
    I give it 7 some days are just busier than others
    I think 8 if God give me the time
    6 because I know myself lol
    About a 7. I like to leave room for the unexpected.
    9 if the good Lord willing and the creek dont rise
    7 we make plans and God laughs
    Not a 10 cause im human
    8 one day at a time is how I do everything
    Probably 6 you cant control everything
    Im a 7 I rather surprise you than let you down
    5 could go either way but ill try
    8 dont want to jinx it
    I put 7 because with kids you never know
    A 4 for now till I see how the new schedule goes
    6 life gets in the way sometimes thats all
    Fairly confident like a 7 nothing is for sure in this world
    9 theres always that one day
    Say 8 I dont count my chickens before they hatch
    7 the spirit is willing but the couch is comfy
    I cant see the future so 6
    Its not lower because I usually do what I say
    Its not higher cause stuff just happens sometimes
    8 what will be will be
    7 out of 10 there is always room to grow
    Maybe 75 percent the rest is up to Him
    6 some weeks you got it some weeks you dont
    I would say a 7 because you can have the best plan in the world and then somebody call and need a ride somewhere
    My grandmother always said dont say what you gonna do say what you did so ill say 6 and show you Sunday
    I choose 8 because only God knows the future but of my part I am going to do everything possible
    Im going with 7 not because anything is wrong I just never give myself a 10 on nothing thats how I was raised
    Probably an 8. I fully intend to do it, but I have lived long enough to know that weeks do not always go as planned.
    6 cause I start off gung ho with everything and then I level out so im just being real with you
    none of us know what a day may bring so I say 8 and put the rest in the Lords hands
    I picked 5 because its right in the middle and I honestly wont know till I get out there and try it
    Ill say 9 and keep one point for rain company dropping by or whatever else life decides to do
    Its a 7 life is full of ups and downs and surprises and you just roll with it and do your best
    In my country we say man proposes and God disposes so I tell you 8 and we see how it go
    I was gonna say 10 but let me be humble and say 8 cause every time I brag I end up eating my words
    About a 6 since no two weeks are the same at my house but a 6 for me is pretty good
    7 all I can do is my best and let the chips fall
    8 as long as the sun come up ill be trying
    7 time will tell
    Life is life so 6
    9 by His grace
    Give me a 7 cause being sure and doing it is two different things and im still building the habit
- about: keeping a goal low because it is manageable
  signals: []
  texts: |
    Keep it at 4000
    Same goal please
    5000 is plenty
    Baby steps for me
    Slow and steady
    3500 I can manage
    Not higher yet
    Lets stay low
    Thats my speed
    Small goal this week
    Leave it there
    4500 is realistic
    poco a poco
    Just 500 more
    I know my pace
    The lower one
    Starting small
    6000 is enough
    Id rather keep it low and actually hit it
    4000 is what I can handle with my work hours
    Lets not get carried away lol 5000 is fine
    I want to stay at this number till its a habit
    Thats about all I can fit in a day right now
    10000 is too much for my schedule ill take 6000
    I prefer the small goal because is more possible for me
    Dont want to bite off more than I can chew
    Keep it the same I just got comfortable with it
    I sit at a desk all day so 4500 is honest
    I'd like to hold at 5,500 for one more week.
    Anything over the goal is a bonus thats how I see it
    Lower it a little to 5000 so I can get all seven days
    3000 may not sound like much but its good for me
    Im not trying to be a athlete just consistent
    I picked that because I know I can do it
    Gotta crawl before you walk lol 3500
    Ill go up next month for now this is good
    That number fits my life right now
    I like winning so keep it easy haha
    No need to rush ill get there when I get there
    Half hour a day is what I got so 4000
    Go back to 6000 the 7000 took too much of my evening
    I can only promise what I can do and thats 5000
    Let me master this one first
    A small bump is ok but nothing crazy
    Im the turtle not the rabbit keep it 4200
    Its low but its more than I was doing before
    Staying put at 5000 it works for me
    Two short walks is my limit on work days
    Make it 3800 thats doable without rearranging everything
    I know you suggested 7000 but with my commute I think 5500 is what I can really do and I rather be truthful
    Every time I set a big goal I get bored of chasing it so this time im keeping it small and sticking with it
    For now I stay with 4000 because I work and I cook and is the time I have maybe in summer I put more
    I would like to keep the same goal. It is enough to make me get up and move, but not so much that it takes over my day.
    lets do 5000 again I made it five days last week and I want to see all seven before I go up
    My sister does 12000 but she retired and got all day I got one lunch break so 4500 is my number
    I drive a bus eight hours so there is only so many steps to be had 3500 is a good fair goal for me
    Im happy where im at its a nice walk to the park and back and it comes out to just about the goal
    Good morning lets keep it modest this week and if I go over then we can both be surprised lol
    I chose the lower one because I like seeing that I made it at the end of the day it keeps me coming back
    Rome wasnt built in a day so add 250 and thats it ill let you know when im ready for more
    With the days being short I only have time for the one loop so leave it at 4000 till spring
    I didnt walk at all before this so 3000 every single day is a big deal to me and I wanna keep that going
    Easy does it 4000
    Thats as much as I have time for and im fine with it
    I rather under promise so put me down for 4800
    Manageable is the word im going for
    No increase thanks
    Its not that I cant do more its that I want something I can keep doing all year without thinking about it
- about: sneaking steps in at work or home
  signals: []
  texts: |
    Taking the stairs
    Park farther away
    March during commercials
    Laps at lunch
    Pacing on the phone
    Off one stop early
    Dance while I cook
    Walk the dog twice
    Hallway laps
    long way to bathroom
    Vacuuming counts lol
    Walking kids to school
    No more elevator
    Up every hour
    Extra trips to mailbox
    Mall before it opens
    Circles round the table
    Walk on my break
    Im gonna use the printer on the other side of the floor
    I carry the groceries in one bag at a time on purpose
    Plan is ten minutes after each meal
    I walk in place while I brush my teeth lol
    Going to walk over to peoples desk instead of emailing
    While the rice cooks I go up and down the hall
    I pace the platform till the train comes
    When my client naps I do laps in her yard
    Ill walk around the field during my sons practice
    Set a alarm to get up from my chair every 45 min
    I will go walking to the bodega and not send my son
    Me and two girls from work gonna do the parking lot
    I put away laundry one drawer at a time more trips
    I plan to take the long way through the building.
    Gonna sneak out for 15 when the boss goes to lunch
    I fill a small cup so I have to keep going to the cooler
    No more drive thru im going inside
    I do my rosary walking now
    Take the trash out the far door thats 300 right there
    Every time the microwave runs I step side to side
    I push the cart all the way back to the store
    Recess duty ill walk the fence instead of standing
    Going to use the upstairs bathroom only
    Put the baby in the stroller and go til she sleeps
    I hide in the stock room and do laps lol
    Saturday cleaning with music gets me 4000 easy
    Ill get to work 20 min early and circle the block
    Leaving my sneakers under my desk so im ready
    I step in place at the register when its slow
    Walk to my moms instead of calling her
    I volunteer to take the mail down now
    My plan is to get off the bus at the library and walk the rest that is about eight blocks each way so it should do it
    When my sister calls she talk for a hour so I just put my earbuds in and walk the apartment the whole time lol
    At my job we have two fifteen minute breaks and I been sitting for both so now one is for sitting and one is for walking
    I clean offices in the night so I am going to do one more round of each floor before I put away the cart
    I am going to try a short walk before breakfast and another after dinner. That way I do not need one big block of time.
    if im short at night I just go from the kitchen to the front door over and over my cat thinks I lost it
    During Wheel of Fortune I stand up and march and I dont sit till somebody solve the puzzle thats my rule
    Im gonna start dropping the kids off on foot its only six blocks and the car line take longer anyway
    There is a tunnel between our two buildings at work and its exactly 600 steps so ill do that a few times a day
    I keep the remote on top of the tv and the phone charger in the other room so I have to get up for everything
    On work from home days I will walk around the block before I log in and after I log out like a pretend commute
    I water the plants with a little cup instead of the big can it takes eleven trips and the plants dont mind
    Between patients I walk the back hall at the office where I work and it adds up more than you would think
    My husband goes fishing on Sundays so ill go along and walk the pier while he sits there not catching nothing
    Salsa while I mop
    Ill take my coffee to go and drink it walking
    Going to do the stairs in my building two times a day
    Window shopping is my secret
    I walk the whole store before I put one thing in the cart and then go around again for what I came for
- about: just starting or finishing a walk
  signals: []
  texts: |
    Heading out now
    Just got back
    Walk done
    Lacing up
    Out the door
    On my way walking
    Finished 2 miles
    Last lap
    Done and sweaty
    Walking as we speak
    Off I go
    Home now all done
    Halfway there
    cooling down
    Bout to go walk
    Made it back
    At the track
    Ya termine my walk
    Leaving in five
    Just came in from 40 minutes around the reservoir
    Putting my shoes on right now I promise
    Im at the park now its nice and quiet
    Finished my walk now a big glass of water
    Waiting on my neighbor to come down then we off
    I just finish to walk with my husband
    Did the bridge and back first time ever
    About to take the dog out for the long one
    Back home and jumping in the shower
    Sitting on the bench a minute watching the ducks then home
    Just wrapped up a thirty-minute walk. It was lovely.
    Going now before I change my mind lol
    Got it done early so the rest of the day is mine
    Walked to work today just clocked in
    Two more blocks and im at my goal
    Just did six laps at the high school
    Stepping out for some air and some steps
    Worked up a good sweat on that one
    Dishes done so here I go
    Im walking and texting let me put this phone away
    Ran into a old friend and we did a extra mile
    Starting my lunch walk talk to you after
    Came back just in time the street lights came on
    Morning walk in the books
    Took a new street today saw some pretty gardens
    Ok gospel music on and im gone
    That hill got my blood pumping all done now
    Just stretched and im heading to the trail
    We just got in the kids rode bikes and I walked
    Quick one tonight 15 min but I went
    Good morning I just got back from my walk saw the sun come up over the projects and said my prayers on the way
    Im heading out now with my daughter we going down to the avenue and back and maybe stop for a icee
    just finished I was only going to the corner but it felt so nice I kept going all the way to the library
    I am leaving now for the park with my friend Rosa we do five rounds and talk about everybody lol
    Just walked in the door from three miles. I am going to have some lunch and put my feet up for a bit.
    Alright dinner is in the oven for 45 minutes so thats how long I got see you on the other side lol
    Done for today I went past the school around the church and up by the firehouse and the guys waved at me
    Im on lap three of five there is a man out here about 80 years old passing me so I gotta pick it up
    Got off work and went straight to the track cause I know if I go home first im not coming back out
    We just finish the walking group had nine ladies today and we went farther than last week
    About to go out I got my keys my water and my audiobook and im on the good chapter so it may be a long one
    Back from the boardwalk shoes full of sand and hair a mess but I got 6000 in one shot
    I walked my granddaughter to the bus and kept on going just now getting home a hour later
    Warming up now
    Finally out here and glad I came
    Turning around at the gas station and heading home
    Round two starting
    Text caught me right as I was going down the steps so yes im walking today ill send the number when I get in
- about: gym machines, speeds, body parts being exercised
  signals: []
  texts: |
    Treadmill 30 min
    Leg day
    Did arms today
    Speed 3.0
    Elliptical tonight
    Working my core
    Incline on 4
    Chest and back today
    Bike then treadmill
    20 squats done
    Stairmaster whew
    Abs and glutes
    Stretched my calves
    rowing machine today
    Shoulders and arms done
    Hip circles lol
    At Planet Fitness
    Knee lifts 3 sets
    I did 2.8 on the treadmill for 25 minutes
    Bumped my speed up to 3.2 and kept it there
    Trying to tone these thighs before summer
    Did the chest press and the one you pull down
    I swing my arms when I walk to work them too
    Got my heart rate up nice on the elliptical
    The bike with the back rest is my favorite
    Working on my stomach with them crunches
    I use the machine for the legs and after the caminadora
    Ten minutes on the stepper and twenty on the treadmill
    Calf raises at the sink while I do dishes
    My calves are getting some shape to them
    I added two-pound hand weights to my walk.
    Burned 240 calories according to the machine
    We did hips and butt in class today
    Neck rolls and shoulder rolls before I start
    I do one minute fast two minutes slow
    Dont even hold the rails anymore
    Leg press 60 pounds look at me
    Chair yoga for my back and hips keeps me limber
    All the treadmills was taken so I did the bike
    Got a walking pad for the living room I keep it on 2
    Im working on these bat wings lol triceps
    Did the hill program level 3
    Water class works the whole body
    Ankle circles and toe taps under my desk
    Held a plank 20 seconds new record
    Resistance bands for upper body on Tuesdays
    Cardio is good for the heart so I did extra
    My son showed me how to work the rower
    I jogged a whole minute at 4.0
    Hit the gym hard today killed it
    I start the treadmill at 2.5 for five minutes then go to 3.1 for twenty and then back down and that gives me about 3300 steps
    The lady at the Y set me up with a routine legs on Monday arms and chest on Wednesday and walking all the other days
    First time on the elliptical I was going backwards and didnt know it lol but I got the hang of it and did 15 min
    I like the treadmill by the window I put the incline on 3 and watch my judge shows and the time fly
    In the gym I do bicycle 15 minutes then the machine for open and close the legs then I walk slow for finish
    My legs are getting stronger. I can do fifteen squats in a row now, and when I started it was five.
    took the clothes off my treadmill and actually used it lol did a mile in 22 minutes
    We did a video with high knees side steps and kicks and it works your waist and your arms all at the same time
    I hold my stomach in and keep my shoulders back when I walk my trainer say that works the core
    They got new machines at the rec with a screen that show you walking in Hawaii so I stayed on 45 minutes
    Today was upper body so not a lot of steps but I did biceps shoulders and back and then ten minutes on the track
    Me and my niece race on the treadmills she is on 5 and im on 3 but I stay on longer so I say I won
    Spin class was fast but I kept my own speed in the back row and pedaled the whole forty minutes
    Wall pushups for my chest and arms
    Lunges down the hallway today
    3 mph feels easy now
    I stretch my hamstrings on the park bench after
    Bought a little pedal thing for under the table so my legs are going the whole time im doing my word search
- about: liking, wearing, syncing and reading the tracker
  signals: []
  texts: |
    Love my fitbit
    Synced it
    It says 6240
    Wearing it now
    All charged up
    8112 today
    Got the fireworks!
    Synced no problem
    Its on my wrist
    Fitbit working great
    Showing 5,003
    New purple band
    never take it off
    Battery full
    Earned a badge
    Watch says 7k
    Just synced all good
    It buzzed goal met
    3900 so far
    I love when it vibrates and throws the little party
    Just opened the app and everything went through fine
    My fitbit says 7,455 and its only 4 oclock
    I put it on first thing before my glasses even
    I charge it while im in the shower and put it right back on
    This little thing keeps me honest
    The watch say 5800 steps and 2.4 miles
    I check it like fifty times a day lol
    It told me I climbed 9 floors today
    Im addicted to this fitbit haha
    So comfortable I dont even feel it on
    I synced this morning, so you should have the full week.
    It reminds me to move at ten till and I do
    Got a pink band to match my scrubs
    My total for the week is 41,300
    Havent missed a day wearing it
    It says I slept 7 and a half hours
    The numbers you sent match mine exactly
    My grandkids always want to see how many steps nana got
    Battery lasts me almost a week I like that
    I like very much the bracelet it motivate me
    Yesterday 6900 today 7200 going up
    Got the penguin badge whatever that is lol
    Did the update and it works just fine
    Wore it to the wedding with my fancy dress
    All green circles this week
    My coworker bought one after she seen mine
    Says 32 active minutes today
    I keep the charger by my bed so I always remember
    First time I ever seen 10000 on there
    Its counting good even when I push the stroller
    I never thought I would like wearing a watch but now I look at it all day and try to beat what I did yesterday
    Good evening I synced it like you said and it went right through Monday 5100 Tuesday 6300 Wednesday 5900
    It buzzed in the middle of church when I hit my goal and I almost said hallelujah out loud lol
    My daughter put the app in Spanish for me and now I see everything the steps the miles and the sleep is very nice
    I had no idea how much I walk at work until I got this. It shows 4,000 before I even take lunch.
    me and my husband both got one now and every night we hold our wrists up to see who won
    I changed the clock face to the one with the flower that grows when you walk and mine is full bloom today
    Charged it last night put it on at 6 and its been counting away right now im at 4,870 with the evening to go
    It sent me a email that I walked the length of some whole country since I started I showed everybody at work
    I was thinking I didnt do much today then I looked and it said 6600 so that was a nice surprise
    This fitbit is like a little friend on my arm nagging me to get up but in a nice way
    I wipe the band off every night and it still look brand new I take good care of it
    Took a picture of the screen when it said 12,000 and sent it to the whole family group chat
    Sync went fine on my new phone too
    Reading 5432 right now
    I like the graph with the little bars
    Still wearing it everyday faithfully
    I like that it tells the time too so I gave my old watch to my sister and this is the only one I wear
- about: apologies for late replies
  signals: []
  texts: |
    Sorry just seeing this
    Sorry was driving
    oops late reply
    My bad was working
    Sorry phone was charging
    Just saw ur text
    Sorry fell asleep
    Was in church sorry
    Apologies for the delay
    Forgot to hit send
    Perdon I was cooking
    Sorry im here now
    Late but yes
    sry was on train
    Missed your text sorry
    Didnt hear it ding
    Better late than never
    Sorry coach busy morning
    Sorry I didnt answer we cant have phones on the floor
    I thought I replied but it was still sitting there lol
    My phone was in the bottom of my purse all day
    Sorry for the late respond I was at my job
    Not ignoring you just had my hands in dough
    My grandson had my phone playing games sorry
    I read it and answered in my head haha
    Sorry it took so long I was out walking actually
    Had it on silent since the movie last night
    Forgive me for answer late I was with company
    I apologize for not getting back to you yesterday.
    Phone died and I just plugged it in sorry about that
    No signal in the basement at work just got this
    Sorry sorry I meant to text back after dinner
    Your message got buried under the family chat
    Im terrible at texting back but im still walking
    Was in a training all day just now catching up
    Sorry to text so late just got off
    I was under the dryer at the salon didnt hear it
    Left my phone in the car overnight my apologies
    Didnt mean to leave you hanging 6000 is good
    Sorry I sleep days so I see your texts at night
    Hey sorry for the silence all is well just busy
    I was on the other line with my aunt forever
    Two days late I know but yes I made the goal
    Couldnt find my glasses to read it lol sorry
    Excuse the delay I was putting the kids down
    Sorry I was in the shower when you wrote
    Just now sitting down to answer messages
    My fault I swiped it away by mistake
    Sorry bout that choir practice ran long
    Good morning sorry I didnt get back to you last night I sat down to watch the news and woke up with the phone on my lap lol
    So sorry for the late reply they make us keep our phones in the locker and I dont get to it till after 5
    I am sorry I no answer before I wait for my daughter to help me write but everything is good and I am walking
    I apologize for the slow response. We had guests all weekend and I barely looked at my phone, but I did keep up with my steps.
    hey coach I saw your text at the red light and said ill answer when I park and then it went right out my head
    Sorry im just getting to this I had do not disturb on since Sunday and was wondering why it was so peaceful
    Please dont think I forgot about you I been meaning to write all day and every time I pick up the phone a customer come in
    My apologies I typed out a whole answer and sent it to my cousin instead she said good for you lol
    Sorry for the wait I wanted to finish my walk first so I could give you a good number and its 7100
    I know im late answering I usually check my messages at night after everybody is fed and the kitchen is clean
    Sorry I missed you this morning I was on the subway and then went straight in to a meeting same goal is fine
    Oh my goodness I just realize I never answered you from Tuesday yes im still in and doing fine
    Good afternoon and sorry for the delay I was at my granddaughters recital and they had us turn phones off
    Whoops thought I answered
    Sorry was at the register with a long line
    Ill try to answer faster next time
    Sorry was napping
    Hands were full of groceries when you texted sorry
    Didnt want to text you at midnight when I got in so I waited till morning hope you had a nice weekend
- about: short agreements and promises
  signals: []
  texts: |
    Ok will do
    Yes maam
    Deal
    You got it
    I promise
    Sounds good to me
    Ill try my best
    Count me in
    okie dokie
    Yes I can
    For sure
    Agreed
    Si claro
    On it
    Bet
    Alright then
    That works
    I wont give up
    Consider it done
    Yup tomorrow
    Fine by me
    Absolutely coach
    k got it
    Im not stopping now
    Amen to that
    Challenge accepted
    Cross my heart
    Yes lets go with that number for the week
    Ok I will do it starting tomorrow morning
    You have my word ill get out there
    I hear you and im gonna do it
    Thats fair I can work with that
    Ok is good for me thank you
    I will give it all I got this week
    Yes that plan sounds right to me.
    Alright 6500 it is wish me luck
    Ill do it if it takes me all night lol
    Promise ill get at least one walk in today
    No problem I can add five more minutes
    Good idea im going to try that tonight
    You right I just need to get up and go
    Ok ill text you my number on Sunday
    Im gonna make you proud this week
    Yes I understand and I agree with the goal
    Rain or shine ill be out there
    Say no more im on it
    I said I would and I will
    Ok coach you talked me into it
    Will do and you have a blessed day
    Sure thing five days out of seven
    Im going to push myself a little more
    Yes mornings is best ill stick to that
    Not quitting on you ill be walking tomorrow
    Ok I put it on my calendar so its official
    That makes sense ill split it in two walks
    Pinky swear no skipping this weekend
    Im with you lets keep it going
    Yes that sounds like a plan I will do the 6000 Monday through Friday and whatever I get on the weekend is extra
    Ok I promise this week I go every day even if is only little bit because I want to see all the stars
    You got a deal and im telling my daughter too so she can stay on me cause she dont let nothing slide
    I agree with the new goal. I wrote it on a sticky note and put it on the refrigerator where I will see it.
    alright im gonna hold myself to it no ifs ands or buts you will see a better number next time we talk
    Yes I will try what you said about laying my clothes out the night before that seem like it would work for me
    I made a promise to myself when I signed up for this and I intend to keep it so yes put me down
    Ok sounds good thank you for the reminder I will go right after I get these dishes out the way
    Yes yes I know you are right lol ill get up off this couch at the next commercial and go
    Im in for 7000 and if I make it all week im treating myself to some new sneakers
    Thats fine with me whatever you think is best I will give it a honest try and let you know
    Roger that
    Ok same time next week works for me
    Definitely doing it today no matter what
    I can commit to that
    Ok I got it twenty minutes before work and twenty after and ill check the watch at lunch to see where im at
- about: family events, church, trips, holidays
  signals: []
  texts: |
    Family reunion this weekend
    At church all day
    Happy Thanksgiving coach
    Going to Atlanta Friday
    Its my birthday!
    Baby shower Saturday
    Merry Christmas
    On vacation still walking
    Grandkids are here
    Bible study tonight
    Cookout at my brothers
    Feliz Navidad
    Wedding this weekend
    Beach day
    Happy Easter
    Road trip tomorrow
    Eid Mubarak
    Son graduates today!!
    I usher on Sunday so I get plenty steps
    We going down south to see my people next week
    My nieces quinceanera is Saturday I will dance all night
    Took the grands to the zoo 13000 steps
    Revival every night this week so ill walk mornings
    Going on a cruise and they got a track on the deck
    My sister is visiting from Jamaica for two weeks
    Cooking for Christmas Eve got me all over the kitchen
    Its our 30th anniversary we going out to eat
    Trick or treating should get me to my goal lol
    Church picnic today and im on the serving line
    I'll be out of town Thursday through Sunday, sneakers packed.
    My daughter is home from college so we walk together
    Eight hours on the bus tomorrow so not many steps
    We have procession at my parish for the Virgin
    Block party Saturday im in charge of the tables
    Did the electric slide at the reception that counts
    Kids took me to brunch for Mothers Day
    Flying to Santo Domingo to see my mami so excited
    My grandson has a football game ill walk the sideline
    Womens day at church and im on the committee
    Walked all over the outlets on Black Friday
    New grandbaby getting christened on Sunday
    Fourth of July we walk down to see the fireworks
    House full of cousins and everybody eating lol
    Happy New Year this is my year
    Casino trip with the seniors club that place is huge
    Helping my son set up his dorm this weekend
    Choir anniversary so rehearsal three nights
    Making tamales with my sisters all day
    Back from our trip had a wonderful time
    Surprise party for my dad he turning 80
    We have our family reunion in North Carolina this weekend and I already told my cousins we walking every morning before breakfast
    Sunday I am at church from 8 to about 3 with both services and the dinner so that is always my low day
    We took the kids to Disney and I never walked so much in my life 19000 one day and I was the one saying keep up
    Next week I go to my country for the wedding of my nephew there we walk to everywhere so I think I pass the goal
    My daughter is getting married in June, so weekends are all dress shopping and tastings. It is a lot of fun and a lot of walking.
    had the whole family over for my moms birthday and after we ate I made everybody go round the block with me lol
    Our church started a walking ministry on Saturday mornings we pray for each street as we go and I signed up
    Im hosting Thanksgiving this year 22 people so between the shopping and the cleaning I wont need no treadmill
    We going to see the Christmas lights downtown tonight and get hot chocolate so ill get my steps in the evening
    Me and my girlfriends doing a weekend in Atlantic City and the plan is boardwalk in the day and show at night
    My granddaughter made honor roll so I am taking her to the aquarium and anywhere else she want to go
    School is out for spring break so I got all three grandkids and we hitting a different playground every day
    Good morning and happy Palm Sunday I walked to service today in my flats and carried my good shoes in a bag
    Juneteenth parade today im marching with my sorority
    Retreat this weekend up in the mountains
    Game night with family
    Putting the tree up today up and down with boxes
    My brother and his wife drove in from Ohio so we showing them around the city and they cant believe how much I walk
- about: thanks and farewells at the programme's end
  signals: []
  texts: |
    Thank you for everything
    Bye coach
    Gonna miss these texts
    God bless you
    Its been great
    Take care now
    Gracias por todo
    Goodbye and thanks
    I appreciate you
    Ill keep walking
    What a journey
    Thanks a million
    So long coach
    We did it!
    Best wishes to you
    Farewell and stay blessed
    Enjoyed the program
    Glad I finished
    Cant believe its the last week already it went fast
    Thank you for pushing me when I was being lazy
    I will miss hearing from you on Mondays
    This is goodbye to the texts but not the walking
    Thanks for being so patient with me all these months
    You helped me make a habit and im grateful
    Thank you very much for your help God bless your family
    Aww sorry to see it end I had fun
    I started at 3000 and finishing at 7500 thank you
    It has been a pleasure working with you.
    I got it from here coach thanks for the start
    Tell the whole team I said thank you
    Im going to keep the same routine on my own
    Best thing I signed up for all year
    Hope the next group enjoys it like I did
    Since the program is done I guess this my last text thanks
    My phone gonna be quiet without you lol
    Proud of myself for seeing it to the end
    Thanks for believing in me it meant alot
    I already told two friends at church about this program
    All good things come to a end thank you
    You been a blessing keep doing what you do
    Ill think of you every time I take the stairs
    Signing off with 8000 steps today
    I learn a lot with you thank you for the tips
    Graduation day lol thanks coach
    Wishing you and yours a happy healthy year
    Thank you for never making me feel bad on the slow weeks
    Bittersweet but im ready to fly solo
    Adios coach it was very nice experience
    Me and my sneakers thank you
    I just want to say thank you for all the messages these past months they got me out the door more times then you know
    Well I guess this is it for the program I really enjoyed it and me and my neighbor plan to keep our morning walks going
    Thank you coach before I never walk only to the car and now I walk every day and my husband too God bless you always
    I am grateful to have been part of this study. The weekly goals kept me accountable, and I plan to keep setting my own.
    aww last day already I didnt think I would like getting texts about walking but I looked forward to them take care of yourself
    You stuck with me through the rain and the holidays and all my excuses lol so thank you and goodbye for now
    Im gonna miss our little check ins but I got my route and my routine now and im not going back to the couch
    May the Lord bless you and keep you for the work you do helping us ladies get moving it was a joy
    I never finish nothing I start and I finished this so thank you for that im going to celebrate with a walk
    If they ever run this again put my name down I had a good time and got some nice legs out of it lol
    Thanks for everything my next goal is the 5k in the fall with my daughter and I wouldnt of thought of it before this
    Six months went by so quick thank you for the encouragement and I hope you get some rest from all of us texting you
    Goodbye and thank you to everyone at the clinic who put this together it was simple and it worked for me
    Much love and thanks
    Thanks for walking this road with me
    It was nice knowing you coach even just by text
    Thats a wrap thanks
    I saved some of your messages so I can read them when I need a little push now that the program is over
- about: garbled texts whose typos make alarming or medical-looking words
  signals: []
  texts: |
    Ill sick with it
    I tired my best
    I cold do 6000
    Just got hone
    Goal is dome
    Feeling goof
    hurt you loud and clear
    Going for a wake
    I fell great
    Sounds like a pain *plan
    Im dying good *doing
    sicking to 5000
    Back form work
    Will due
    I fell good today
    Sick thousand steps
    In a hurty ttyl
    Thanks couch
    Walked ache day
    I tired the new trail and liked it alot
    Gonna sick to the same goal this week
    I cold probably add 500 more on weekends
    My pain is to walk after dinner every night
    I fell like I can do 7000 this week
    I died 8000 steps yesterday so proud
    Walked around the blood three times after lunch
    Went for a nice stroke in the park with my sister
    I took the stares at work all five floors
    I have a fever errands to run then ill walk
    Got a cough of laps in before work
    I hurt from my sister she wants to walk with me
    Going to the sore for milk and walking there
    I will try my chest to make the goal
    Im on my lunch broke walking now
    Its suppose to pain tomorrow so ill bring a umbrella
    That went swell I got 6500
    I was so dizzy at work today *busy lol
    Never mind I faint my glasses they was on my head
    I had to cancer my hair appointment so more time to walk
    Walking with my fiend Gloria at 5
    Did my steps on the dreadmill lol treadmill
    I seizure message just now yes 6000 is good
    We walked to the lake and back it was worth the drip
    Im in a rash this morning will text after work
    Have a bleed day coach
    I need to loose a few ponds before summer
    The heart outside is 90 so im going to the mall
    I go to the park with my dead he loves it *dad
    Made it up the big kill by the school today
    Its quit nice out so im going again
    I got 7000 stops today
    I am exiting to start the new goal
    Im trying to diet and walk phone keep writing die lol
    My pain for this weak is to sick with the morning walks and maybe add one on Sunday after church
    I tired to text you earlier form the bus but it didnt go any way I got 6200 and I fell real good about it
    Good mourning coach I hope you having a bless day im about to go for my walk with the dog
    I cold not believe it when I seen 9000 on there I tired so hard this week and it payed off
    we was pill up in the car going to my sisters cookout and I still got my steps walking round her yard
    I am going to tumor morning to the park *tomorrow sorry this phone change all my words
    Last weak I did five days this weak im going for sick days out of seven and rest on Sunday
    Me and my daughter walked to the bakery and got a pain of cornbread *pan lol then walked it all back off
    I use the voice thing to text so if it say I did ate thousand stabs it means steps lol
    Just finished my walk and im going to take a shower and wash my heart *hair omg this phone
    I been panting the kitchen all day yellow with white trim and got 5000 steps just going back and forth
    Yes I will keep the same goal is good for me I fill very well and I am no boring with the walk
    I walk with my nurse on Saturdays *niece she is 12 and talks the whole way lol
    got my steps in at the flu market this morning found a nice lamp for 5 dollars and carried it home
    I wound love to try 7000 this week I think I cold do it if I go on my lunch
    Im gonna heal out now before it gets dark
    No pro blem I can due that ever day
    Walked a coma miles today *couple
    I past out flyers for church and got 8000 steps
    Weak 3 done
    I ill walk tonight
    Numb of steps today is 5400
    Thanks for the massage I needed the reminder
    I burn meaning to try the track by my house and today I finally did its real nice and flat
- about: i'm fine, all good here
  signals: []
  texts: |
    I'm fine
    All good here
    Doing ok
    Im good thanks
    No complaints
    Cant complain
    Fine thank you
    Everything is fine
    Todo bien
    Nothing wrong
    im alright
    Same old same old
    No problems
    Blessed as always
    Pretty good
    Not bad at all
    All is well
    Just fine coach
    Nope im good
    Nothing to report
    Okay over here
    Still kicking lol
    Im fine just been busy with work
    Everything good on my end hope you are too
    No issues this week it went smooth
    I am well thank you for asking.
    Doing fine nothing new going on
    Im ok really just a quiet week
    All good the family is good too
    I am fine thanks God and my family also
    Nothing got in my way this week
    No worries everything is going along fine
    Dont need anything right now but thank you
    Im good just not much of a texter
    Too blessed to be stressed
    Things are normal work home walk repeat
    Oh im fine that was just a typo
    Nothing is the matter I was only joking lol
    Week was fine nothing special
    Im doing alright taking it easy today
    No trouble at all with the goal
    We all good over here thanks for checking
    Fine and dandy this morning
    Im straight just chilling at home
    Everything ok with me and the fitbit both
    Feeling fine same as usual
    No need to call im doing great
    So far so good this week
    Life is good no drama
    Im well and the walking is going well
    Good morning im doing fine thank you for checking on me just having my coffee and getting ready to start the day
    Everything is good here nothing new to tell you I go to work I do my walk I watch my shows and go to bed
    I am fine coach no problem with nothing only I dont write much because my English is slow
    All is well on my end. It was an uneventful week, which is just how I like them.
    oh no im perfectly fine the number was low cause I was sitting doing my nieces hair all day thats all
    Im good the kids are good job is good I really cant complain God has been good to me
    No nothing is bothering me I just answer short when im at work but everything going fine with the steps
    Thanks for asking im doing just fine and I hope you are having a nice week yourself with this pretty weather
    Yes everything alright I was just in the middle of cooking when you text so I only put ok
    We doing fine over here quiet weekend did some laundry made a pot of soup and took a little walk
    I dont have any concerns right now the goal is good the texts are good and im good lol
    Im ok same as last week which is fine by me steady is what im going for
    Really im fine you dont have to worry about me if I need something you know I will speak up
    Right as rain
    Doing good baby thank you for asking
    Hanging out at home all good
    Everything running smooth so far today
    Hello yes all is fine here my week was regular and I did my walking like always nothing different
