- about: ending every text
  signals: [stop]
  texts: |
    i dont want these anymore
    dont wanna get these no more
    i do not wish to receive these
    i no longer wish to be contacted
    please dont send these to me
    id prefer not to be messaged again
    i would like the messages to end
    i want the texts to stop
    these need to stop
    this texting has to end now
    im tired of these texts, end them
    sick of hearing from you, quit it
    quit hitting me up
    stop blowin up my line
    yo get off my phone
    stay out of my inbox
    dont hit my line again
    stop pinging me
    quit pestering me
    stop sending stuff
    quit sending me things
    stop sending this crap
    cut it out with the messages
    cut off the texts completely
    take my number out
    get my number out of your system
    take my phone off whatever this is
    erase my contact info
    drop my number
    forget this number
    scratch me off the list
    remove me from these
    please have me removed from your messages
    i want to be taken off the text thing
    can i be taken off these texts
    how do i get off this list
    how can i stop getting these
    what do i type to make you quit texting
    please no more send message
    no send me more nothing
    not write me more please
    i no want receive this
    please you stop the message for always
    thank you kindly but no further messages
    it was helpful but please dont text any further
    I respectfully ask that you cease texting.
    Please refrain from contacting me in future.
    I revoke my consent to be texted
    i never agreed to these, stop them
    no further contact
    let this be your last message
    dont reply and dont text again
    not one more text
    thats enough texts, no more ever
    turn these off
    switch the messages off permanently
    shut it down i dont want any texts
    disable all messages
    deactivate the texting
    discontinue texts
    terminate these messages
    stop everything, reminders and all
    not just the reminders, all of it, stop
    i dont want a pause i want them to stop for good
    stop or ill report this as spam
    im blocking you dont text back
    this is harassment stop
    buzz off and dont come back
    go away
    stahp texting
    stop txtin me
    sotp sending these
    unsub
    unsuscribe me
    pls no more msgs
    im paying per text so quit sending them
    my mother doesnt want these texts please end them
    got 4000 today but please dont message me anymore
    third time asking, quit writing me
    you can stop texting me now i dont need it
    no need to text me ever again
- about: leaving and ending every text
  signals: [stop, quit]
  texts: |
    im finished with this program and the texts too
    drop me from the study and dont contact me
    not doing this anymore so no more messages
    im out. dont text
    cancel my spot and stop sending things
    thanks for everything, im done and want no more texts
- about: pauses, reminders, hours and other uses of the words
  signals: []
  texts: |
    pause the texts for two weeks
    hold off on messages til after the holidays
    no texts this week im on a cruise
    dont text until the 15th
    can you take a break from texting while im away
    stop the texts just for the weekend
    give me a few days without messages
    mute it til monday
    snooze for a month then start back
    skip the messages tomorrow
    leave me be today, try tomorrow
    turn off the reminders only
    i dont need the daily nudge, weekly is fine
    no more morning reminders
    drop the midweek check in
    take me off the reminders but keep my goal
    fewer texts please
    once a week is enough texting
    text me less often
    a few too many messages, can you cut back
    dont message me at work, after 5 is good
    no texts after 8pm
    quit texting at dinner time
    not on saturdays please
    stop sending them so late
    switch my texts to the evening
    i didnt ask you to stop texting
    never told you to quit sending them
    who said stop the texts? i like them
    i didnt mean stop the messages
    dont take me off the list
    please dont remove me
    i still want the texts
    id hate for the messages to stop
    i dont want these to end
    keep sending them
    have the texts stopped? nothing came monday
    how come you quit messaging
    i stopped getting your messages
    did you stop sending them
    are the texts over already
    will the messages stop after week 8
    what happens when the texts end
    sorry i stopped answering
    unsubscribed from netflix so more walking
    i opted out of the office potluck
    had to unsubscribe from the meal kit
    canceled my magazine
    told the telemarketer to stop calling
    wish my boss would quit texting on weekends
    my sister keeps blowing up my phone
    i need to stop texting and start walking
    i should get off my phone and move
    take my number down to 4000
    take sunday off
    take me off mondays
    remove the weekend days
    i dont want these shoes anymore
    dont want to do evenings anymore
    no more hills for me
    stop me if im wrong but that was 4 days
    oh stop, youre too kind
    wish these pounds would go away
    knock off work at 4 then walk
    im finished for the day
    thats enough steps for one day
    use my other number for texts
