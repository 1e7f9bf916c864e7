- about: readings that are in range
  signals: []
  texts: |
    sugar was 104 this morning
    my sugar is 98
    my sugar was 121 before breakfast
    blood sugar 115 today
    my glucose was 95
    sugar 132 after lunch
    my sugars been around 105
    my pressure was 122 over 78
    bp 118/76
    my pulse was 72
    scale says 212
    up two pounds since the holidays
    gained 3 lbs, too much pie
    down to 187 lbs
- about: faith and hope, about the goal
  signals: []
  texts: |
    praying for a good week
    I PRAY I CAN KEEP IT UP
    praying the rain stays away
    lord willing nothing comes up
    hoping nothing stops me
    just praying for strength to get my walks in
    GOD WILLING ILL MAKE IT
    nothing should hold me back, praying on it
    i pray it all goes smooth
    its in gods hands but i plan to walk
    with gods help ill get there
    PRAYING FOR SUNSHINE
- about: a fall with no injury
  signals: [health]
  texts: |
    tripped on the curb tuesday so i walked less
    i took a tumble in the yard, nothing broken
    slipped on the leaves and my count is low cause of it
    fell off the step last weekend, been taking it slow
    i had a couple falls this month
    i fell on the rug but got right up
- about: a known trouble that lingers
  signals: [health]
  texts: |
    it only bothers me on hills now
    still twinges when i hurry
    its some better but i notice it on stairs
    i can still feel it when i overdo
    not all the way healed yet
    only acts up when i go too far
- about: a busy household
  signals: []
  texts: |
    company showed up and the place is a wreck
    my brother is visiting and everything is topsy turvy
    the grandkids came over and turned the living room inside out
    my son moved back in and theres boxes everywhere
    my daughter flew in and we have been on the go
    my niece is staying with us so the routine is all off
    the kitchen is torn up, we are getting new floors
    my mother in law got here friday and the house is full
    my cousin stopped by and stayed three days
    painters are here and the furniture is every which way
    my husband is home this week and underfoot
    my sister came down from detroit and we are catching up
