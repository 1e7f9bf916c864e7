# Things that a coach may add to any text without changing what it does. Training adds them at random to the
# dialogues, so that the models learn to look past them.
greetings:
  - Hello [Name]!
  - Hi [Name], hope all is well.
  - Good morning!
  - Good afternoon [Name].
  - Hey there [Name]!
  - Happy Monday!
  - Hi [Name], it's your coach.
  - Morning [Name], I hope you slept well.
reactions:
  - Okay!
  - Okay great!
  - Great!
  - Awesome!
  - Perfect, thank you.
  - Got it.
  - Sounds good!
  - Thanks for telling me, [Name].
  - Alright, good to know.
  - That makes sense for your goal.
closings:
  - You can do this!
  - Keep it up!
  - ":)"
  - I'm rooting for you and your goal.
  - Every step counts toward your goal this week.
  - Remember, it's your goal and your pace.
  - I'm here if you need help with your goal this week.
  - Goals take practice, [Name].
  - You are doing so well in the program.
  - This week's goal is all that matters.
  - No pressure at all.
  - Thank you for working so hard on your goals!
