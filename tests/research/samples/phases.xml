03/15/27 09:00 Coach: <goal_setting gate:gateId="1" phase="goal_identification">Morning! What will you aim for how many days?</goal_setting>

03/15/27 09:20 Patient: Walk 4,500 steps on Tue &amp; Fri
I did 2 miles at the café

03/15/27 09:25 Coach: That&apos;s within reach, up from 4000. <goal_setting gate:gateId="2" phase="anticipate_barrier">How sure are you?</goal_setting>

03/15/27 09:31 Patient: 8

<goal_action gate:gateId="3" phase="follow up">03/17/27 14:00 Coach: How goes it?</goal_action>
