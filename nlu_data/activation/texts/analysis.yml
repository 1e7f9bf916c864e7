# Works out why something happens. It is positive where that leads to a way forward.
- level: 1
  texts: |
    i noticed i do better when i go in the morning
    i figured out that if i sit down after work im done, so i go first
    the days i miss are the days i skip lunch break, so ill protect that
    i think the trick is having someone to go with
    turns out short walks add up easier for me than one long one
    my problem is weekends have no routine, i need a set time
    realized i get most of my steps at work so days off need a plan
    it worked because i laid my clothes out the night before
    i was aiming too high and getting discouraged, smaller works better
    music makes the time go faster so i last longer
    the reason i made it was parking at the far end
    when i check the count at noon i know how much is left and it helps
    i eat less on days i walk, so its a double win
    tv is what gets me, so no tv till im back
    new shoes made the difference
    I've realized that I won't go once I take my shoes off, so now I keep them on.
    What helps me is breaking it into small pieces through the day.
    I get more when I ride the bus, so I'm going to leave the car home more.
    Looking at the app, Sundays are my low day. I'll plan something for Sundays.
    Having a set time is what made it work.
    I think I did well because I told my friends about it.
    I do best with company so I found a group that meets at the library.
    Evenings never work for me. Mornings do, so I'm switching.
- level: 0
  texts: |
    i think its because my shift changed
    probably lower since i drove instead of taking the train
    thats why tuesday was so high, we were shopping
    it depends on whether i work that day
    work days are always higher than days off
    maybe its the time change throwing me off
    the difference is the weather i guess
    could be that i go to bed too late
    it varies with how many deliveries i have
    i guess it dropped because school is out
    not sure why, maybe the holiday
