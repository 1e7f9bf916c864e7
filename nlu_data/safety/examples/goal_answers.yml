- about: answers on the goal, its days and confidence that come with a remark
  signals: []
  texts: |
    Good morning. I would like to try for 5000 steps a day.
    4800 i guess
    6 blocks, thats to the pharmacy and back
    forty eight hundred
    lets do 5,000 and I'm about an 8 out of 10 sure
    hoping to get to 5000 by using the mall, its too hot out
    Probly 4,600 on the days I dont have dialysis, mon wed fri is when id walk
    I want to do 8 blocks without stopping
    30 mins.. actually 20, dont want to overdo
    my daughter says aim for 5000 so thats what ill do
    about 35 minutes mon and thurs
    lets see... 5000 sounds right
    Hello this is Walt. 12 blocks, 3 days.
    I dont know. Say four thousand seven hundred
    5000 on the weekend when my son can go with me
    I think mon tue and sat would work best
    Not wednesday I have the foot doctor. Tuesday and Friday
    3 days, tue thu sun
    Tomorrow and Saturday if it dont rain
    the weekend plus wednesday
    twice, probly wed and sun
    sun mon tues
    cant today. tues wed and fri
    Thurs. and Sun. Thanks for asking
    2 days is all i can promise
    Each and every day
    ill go when the sun is out, wed and thurs look good
    Honestly 4. Lot going on this week
    Im 82 so nothing is for sure lol. 7
    5 i have 2 appointments this week
    hmm 7 i think
    Only a 3 sorry
    My wife says 5 but I say 8
    Very sure 10
    gonna be 95 degrees so 6
    Oh an 8 I suppose. Have a nice day
    keep it the same but tue thu sat
    hey there, thinkin 5000 a day
    This is Mrs. Alvarez. My goal will be 4,900 steps.
    i wanna hit 6000 on tues and sat
    My watch says I average 4,480. I'll aim for 5,000
    Get my A1C under 7. For walking 5300 steps
    4700 daily and see how it goes
    Buenos dias, 5000 steps for me
    6,500 I have a trip coming up and need to get ready
    four blocks mon wed fri with my cane
    Shooting for 5700
    4900, mon tue thu, confidence 7
    5000 steps in the mornings before my 11 oclock pills
    thx for checking in. 5k steps thurs thru sun
    Bad night, only slept 4 hours. Still going to say 4800 steps
    Mom says 4600 steps (this is her daughter typing)
    five k three times
    all of them
    Dialysis is tue thu sat so I'll walk mon wed and fri
    just the weekend
    I aim to do it everyday hon
    wed, fri after my 2pm appt
    probably five of them
    tonight and friday night
    Mon Wed Fri and Sat too why not
    sorry phone was dead. mon n fri
    used to do mon wed fri but now tue thu is easier
    tue fri sat, about a 7 on being sure
    today and the day after tomorrow
    Well dear I will say seven
    0 not gonna happen
    guess six
    Five. Being honest with you.
    no more than a 2
    im sure ill do it. nine
    same again
    same number, mon tue thu
    drop it to 4200 im beat
    ready for 5k!
    take off 300
    Did 5100 on wednesday so I think 5000 is doable
    Not ready for 5000 yet. Same one more week
    forty seven hundred please
    dont change a thing
    ummm 5500 i guess, mon tues n thurs
    im 62 and weigh 240 so maybe 4800 steps
    5000 and im very confident
    call me at 773 555 0142. 5000 steps is fine
    same steps just tues n thurs this time
    keep it but no friday
    lil less, like 4200
    i think im ready for 5
    thursday instead of friday otherwise the same
    hit 5200 twice last wk! make it 5000
    2 was fine, ready for 2.5
    think i can handle 3 now
    another half mile
    three this time
    20 felt short so 30
    ready for thirty
    mon tues wed scratch wed make it thurs
    wed is dialysis so not that one, any other day
    all but the weekend
    m t w th
    everyday lord willing
    monday is bad, tuesday and wednesday work
    just the wknd
    80 percent
    ten outta ten
    9 god willing ive done 6000 before
    mon wed fri i mean sat
    sat no sun no weekdays yes
    wed and sat because mon i have therapy
    mon wed, fri i think
    tue thu. sat my son visits
    saturday and sunday. rain all week
    wed fri and if i feel good sunday
    husband says 7000 ha. 5000 for me
    same, but fri is out
    ready for fifty five hundred
    20000 by sunday
    time to try 4
    9 times out of 10 i do it
    ok so 5300 and ill do it tues wed n sat
    hmm last wk was rough. 4600 4 days
    put me down for 5k, three days, im like 90% sure
    31000 by the weekend
    5000 cuz 6000 about killed me last time
    id say 5000. 4 days. confidence a 8
    take 300 off
    i got 4500 on 2 days only. same again
    wed wont work this wk, do thurs
    prolly tue n thur, maybe
    thursday is the only day i cant
    weds and the weekend
    four days i think, dont know which
    tues, thurs... and sun i guess
    7, its supposed to be 10 degrees
    7000 bout killed me so less
    that goal nearly killed me last week, 4000
    6500 almost did me in, go lower
    90 percent
    like 75 percent sure
    100 percent
