# What the export knows about names. From `names` it also learns what one looks like, so the list need not be whole.
titles: dr doc doctor mr mrs ms miss mx nurse pastor rev coach named aunt auntie uncle
relations: >-
  wife husband partner son daughter mom dad mother father sister brother cousin niece nephew grandson
  granddaughter grandbaby friend buddy neighbor coworker boss boyfriend girlfriend
# Taken for names only where a capital or the word before shows it.
also_words: >-
  will mark bill grace hope faith joy rose dawn april may june august summer autumn pat sue bob rob ray
  art frank jack max rich penny holly ivy lily daisy ruby amber crystal ginger destiny angel carol chase drew
  grant hunter miles don guy gene sandy sunny walker white black brown green gray young king hill wood price
  long cook baker bell ward park lane rice stone page love day west best
names: >-
  james john robert michael william david richard joseph thomas charles christopher daniel matthew anthony
  donald steven paul andrew joshua kenneth kevin brian george timothy ronald edward jason jeffrey ryan jacob
  gary nicholas eric jonathan stephen larry justin scott brandon benjamin samuel gregory alexander patrick
  dennis jerry tyler aaron adam nathan henry douglas zachary peter kyle ethan walter noah jeremy keith roger
  terry gerald harold sean carl arthur dylan jesse bruce albert willie alan wayne roy ralph eugene leroy
  mike dave tom jim joe dan tony steve chris matt ben sam tim ed al greg jeff ron ken nick andy fred
  mary patricia jennifer linda elizabeth barbara susan jessica sarah karen lisa nancy betty margaret sandra
  ashley kimberly emily donna michelle amanda dorothy melissa deborah stephanie rebecca sharon laura cynthia
  kathleen amy angela shirley anna ann brenda pamela emma nicole helen samantha katherine christine debra
  rachel carolyn janet heather diane ruth julie olivia joyce victoria kelly lauren joan evelyn megan andrea
  cheryl hannah martha gloria teresa sara janice jean alice doris denise beverly tina tammy wanda jane
  kim liz kate beth deb jen pam meg becky cathy patty mia ava zoe
  jose juan luis carlos jorge miguel pedro jesus manuel francisco alejandro diego javier ricardo hector raul
  maria ana rosa carmen juana guadalupe lupe sofia isabel lucia elena marisol yolanda veronica gabriela
  darnell jamal tyrone deshawn malik terrell andre marcus lamar jermaine cedric reggie
  keisha latoya tanisha ebony aaliyah imani tamika monique shanice lakisha jada tasha
  mohammed ahmed ali omar hassan yusuf fatima aisha layla mariam priya raj anil sanjay deepa anjali arjun
  wei ming mei jin hiroshi yuki kenji minh linh thanh kwame kofi chidi ngozi amara ivan olga dmitri piotr
  smith johnson williams jones miller davis wilson anderson taylor moore jackson martin lee thompson harris
  clark lewis robinson allen wright adams nelson campbell mitchell carter roberts phillips evans turner
  parker edwards collins stewart morris murphy rogers peterson cooper reed bailey howard watson bennett
  jenkins perry powell sullivan coleman henderson washington jefferson o'brien mcdonald schmidt kowalski
  garcia rodriguez martinez hernandez lopez gonzalez perez sanchez ramirez torres flores rivera gomez diaz
  cruz reyes morales ortiz gutierrez chavez ramos ruiz alvarez mendoza castillo
  nguyen tran pham chen wang li zhang liu wong choi tanaka patel singh shah kumar khan gupta cohen okafor
