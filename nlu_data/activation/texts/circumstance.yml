# Mentions something that might matter, such as a trip or a tracker fault, without being stopped by it.
- level: 0
  texts: |
    maybe the weather
    rain could be a problem
    just work
    only if it snows
    my schedule maybe
    i have meetings thursday
    we have company coming this weekend
    working a double friday
    apologies, i was tied up yesterday
    its hot out there today
    my watch isnt syncing
    the app shows a different number than my wrist
    battery ran out this afternoon
    left it charging this morning
    not sure why it isnt showing up
    its still not updating on my phone
    i had a cold but im ok now
    ankle is a little sore
    knee is improving
    i was at the clinic most of the morning
    i dont know my shifts yet
    cant do wednesdays, i babysit
    might be tricky with the holiday
    things are a bit hectic but fine
    The weather, if anything.
    Only the rain.
    Possibly my work hours.
    Time, mostly.
    Being tired after my shift might.
    Maybe if my knee acts up.
    If I have to babysit.
    Just laziness lol
    The cold could be an issue.
    I have two doctor visits this week, that's the only thing.
    My son's wedding is Saturday so it'll be a busy one.
    We're driving to Memphis on Thursday.
    I'll be away Friday through Monday.
    I'm on jury duty this week so I don't know what my days look like.
    I have finals coming up.
    I'm on nights this week.
    It's pouring here.
    It's supposed to be in the 90s all week.
    Cold one today!
    I was at a funeral out of state.
    I was at my sister's for the weekend.
    That was my day off, I was home.
    I was in class that day.
    Tuesday I was working the register so I stood in one place.
    I sit at a desk most of the day.
    I have a checkup tomorrow morning.
    I'm getting over a sinus thing, much better now.
    My foot is better, thank you for asking.
    Still a little stiff but okay.
    I'm feeling alright today.
    She's home from the hospital now and doing better, thanks.
    I have arthritis in both knees, just so you know.
    I'm seeing the physical therapist on Wednesday.
    They changed my medicine last week.
    A little tired but otherwise good.
    Long day, just got home.
    It's been a busy week at work.
    I can't on Mondays, I have dialysis.
    I won't be home until late tonight.
    It wasn't bad.
    It was ok.
    So so.
    About the same.
    My Fitbit won't sync with my phone.
    I can't get the app to open.
    The screen is blank, do I need to charge it?
    It's not showing today's steps for some reason.
    I synced it just now, can you see it?
    Did it come through this time?
    That's odd, mine says 4,312.
    The number you have doesn't match mine.
    I think it's not counting when I push the stroller.
    I got a new phone and have to set it up again.
    It keeps asking for a password I don't have.
    Bluetooth was turned off. Should be fine now.
    Ok I restarted it.
    I'll sync when I get to wifi.
    Ok I'll charge it tonight.
    Let me check the app.
    It's on the charger at the moment.
    The band broke. Can I get another?
    I can't find the charging cable, is there a spare?
    The time on the watch is wrong.
    It's working again.
    I took it off for the shower, it's back on.
    I don't wear it to bed, is that ok?
    I don't know how to send a screenshot.
    I'm not good with these gadgets, my grandson will look at it.
    Sorry, I didn't know I had to open the app.
    Oops, forgot to sync. Doing it now.
    THE WATCH IS NOT LIGHTING UP
    my watch no work, is black
    Hi [Name], the tracker hasn't updated since Monday. I tried turning it off and on. Who should I call?
    It says no device found.
    I had no signal at the cabin so nothing uploaded.
    Should I bring it in to the office?
    Here is a picture of what it shows.
    The only thing I can think of is that I have family coming in on Thursday, so I may be busy cooking and picking people up from the airport.
    I'll be out of town for a work training from Wednesday to Friday. I'm not sure what the hotel has or how much free time we get.
    I had my follow up with the foot doctor today. He said it's healing the way it should and to come back in a month.
    Thanks for asking, my mother is doing better. They moved her to a rehab place closer to my house.
    My steps are usually higher at the start of the week because that's when deliveries come in. Later in the week I'm mostly at the counter.
    I work 12 hour shifts, three on and four off, and it rotates, so my days are different every week.
    It might rain on Tuesday and Wednesday, but other than that I don't see any problems.
    Just so you know I'm having a tooth pulled on Friday, so I may not answer that day.
    We're going camping this weekend and there's no service up there, so you won't hear from me until Monday.
    It was a nice weekend. We went to my niece's baby shower and then had dinner with some old friends.
    I was off on Monday for the holiday so my week is a day behind, I keep thinking it's Tuesday.
    The kids go back to school next week so my mornings are going to look different.
    I'm feeling a lot better than I was, thank you. Just a little cough left.
    Hi [Name], I've been wearing the Fitbit every day but when I open the app it still shows last Thursday. Is there something I need to press?
    I don't think the steps you have are right. My watch showed 5,200 last night before bed and you're saying 3,900.
    I had to delete the app because my phone was out of storage. I put it back on and logged in, so let me know if you can see anything.
    The watch was dead when I woke up so it's charging now. I'll put it on when I come home for lunch.
    I just synced it. Sorry about that, I didn't realize it doesn't do it by itself.
    My phone was stolen last week and I just got a replacement, that's why you haven't heard from me. Same number.
    The strap has been giving me a bit of a rash so I moved it to the other wrist. Does it matter which one it's on?
    I tried what you said and held the button down, and now there's a smiley face on the screen. I think it's working.
    I'm not sure if it counts when I'm on the bike, it didn't seem to go up very much.
    it wont let me log in it keep saying wrong email, can somebody call me tomorrow after 2
    I had the flu last week thats why it was low
    Good morning I left the tracker on the charger Tuesday
    Was out of town for a wedding
    Hi coach the zero is from the day I had my colonoscopy
    forgot to wear it Saturday
    Hello I was in my country two weeks I came back yesterday
    That was the day we drove to Carolina
    Thanks for asking I had a stomach bug but its gone now
    Battery was dead Thursday its charged now
    Good afternoon I had jury duty Monday and Tuesday
    took it off to shower and left it on the sink til evening
    Hi we were at a funeral in Baltimore over the weekend
    I had covid the first week of the month. All better
    Good evening the watch was at my daughters house I have it back now
    Wednesday was the snow storm
    Hello dear I had a tooth pulled Friday so I rested that day
    They made me take it off for the MRI
    Hey coach I was on a cruise and didnt bring it
    Sunday I was in church most of the day thats the dip
    Morning. It was in my other coat the whole time
    had my cataract done and doctor said rest 3 days
    Hi sorry for the gap my phone was off but its back on
    I was on a plane most of the 12th
    Thank you I am fine now it was only a small cold last week
    We had training at work those two days all sitting
    Good morning that low day was after my shingles shot
    didnt wear it to the banquet it didnt go with my dress
    Hello I was in hospital overnight for tests everything came out normal
    The power was out Monday so it didnt get charged
    Hi there last week I was covering for a coworker. Regular hours again now
    My back was out for a couple days its ok now
    Good day I was fasting for the holiday so that day is less
    Left it in my locker over the weekend
    Thanks for checking I was away visiting my son just got home
    that was when I had the migraine
    Hi coach I only put it on at noon yesterday so the morning is missing
    I misplaced it for three days found it in the couch
    Good evening we had the painters in last Thursday so I was home
    Was babysitting my niece that week shes gone back now
    Hello the day you ask I forget the watch in the kitchen
    Oh that was my birthday we were at the casino
    Hi I twisted my ankle earlier in the month it has healed up
    It went through the wash so no numbers til the new one came
    Good morning comma I was at a conference Tuesday through Friday
    Had a touch of bronchitis back then
    Thank you yes the drop was when my wife had her surgery she is home and fine
    the blank days are when we went camping
    Hey I was under the weather over the weekend nothing serious
    Friday I sat at the DMV all day
    Hello coach the strap was being replaced last week that is the reason
