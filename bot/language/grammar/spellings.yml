# Each word, and the other ways in which people text it. Apostrophes are dropped before this is read.
variants:
  monday: mon mond mondays mons lunes
  tuesday: tue tues tuesdays tus teus tuse tusday martes
  wednesday: wed weds wednesdays wens wends wen wedn miercoles
  thursday: thu thur thurs thursdays thrs thrus thr jueves
  friday: fri fridays frid viernes
  saturday: sat saturdays sats satur sabado
  sunday: sun sundays domingo
  today: 2day tday toady tody hoy
  tonight: 2nite 2night tonite
  tomorrow: 2morrow 2moro tmrw tmr tmw tomm tomoro tmrow
  yesterday: yday yest yesterdays ystrdy
  weekend: weekends wkend wkends wknd wknds
  weekdays: weekday wkdays wkday weeknights
  workdays: workday
  everyday: evryday erryday
  every: evry ea
  days: dys dias dayz
  day: dy dia
  week: wk weak semana
  weeks: wks
  steps: step stps stp stepz pasos
  minutes: minute min mins mns mn minutos
  hours: hour hr hrs
  miles: mile mils mi millas
  km: kms kilometer kilometers kilometre kilometres
  blocks: block blk blks
  flights: flight floors flts flites
  times: x xs
  thousand: thou thousands grand thous mil
  hundred: hundreds hunded
  ten: 🔟
  percent: "%"
  pounds: pound lb lbs kg kilos
  years: year yr yrs yo
  calories: calorie cal cals kcal
  morning: mornings mornin morn
  afternoon: afternoons
  evening: evenings eve eveings
  night: nights nite nites
  and: "& n nd y"
  add: ad
  through: thru threw thro trough
  until: till til untill
  except: accept cept excluding
  because: cause cuz bc cos coz becuz
  about: abt bout
  at: "@"
  you: u
  going: goin gonna
  doing: doin
  want: wanna
  cant: cannot
  maybe: mabye mayb
  goal: goals gold gaol
  confident: confidence
  text: txt texts texting txts txting message messages msg msgs
  walk: wlak wak
  walking: walkin
  running: runnin
  same: sme
  next: nxt
  before: b4

# A word that is not English is read as the nearest of these, if one is near enough.
guessable: >-
  monday tuesday wednesday thursday friday saturday sunday today tomorrow yesterday weekend weekdays
  everyday daily steps minutes miles blocks flights thousand hundred through except morning afternoon evening
  walking swimming exercise treadmill confident fifteen twenty thirty forty fifty seven eight three instead

# What autocorrect makes of a day. Each is a day only amid other days.
day_lookalikes: {we: wednesday, "we'd": wednesday, web: wednesday, thirsty: thursday, thus: thursday, fry: friday}

# Letters that are days only in a list of days. Where two fit, the next in the week is meant.
day_letters:
  m: [mon]
  mo: [mon]
  t: [tue, thu]
  tu: [tue]
  w: [wed]
  r: [thu]
  th: [thu]
  f: [fri]
  fr: [fri]
  s: [sat, sun]
  sa: [sat]
  su: [sun]
