03/15/27 09:00 Coach: Morning! What will you aim for <Measurability gate:gateId="1" measureType="days" days="number" type="intent">how many days</Measurability>?

03/15/27 09:20 Patient: <Specificity gate:gateId="2" specType="activity">Walk</Specificity> <Measurability gate:gateId="3" quantityType="number" measureType="quantity">4,500 steps</Measurability> on <Measurability gate:gateId="4" days="name" measureType="days">Tue &amp; Fri</Measurability>
I did <Measurability gate:gateId="5" quantityType="distance" measureType="quantity" status="accomplished">2 miles</Measurability> at the café

03/15/27 09:25 Coach: <Realism gate:gateId="6">That&apos;s within reach</Realism>, up from <Measurability gate:gateId="7" quantityType="number" stage="previous" measureType="quantity">4000</Measurability>. How sure are you?

03/15/27 09:31 Patient: <Attainability gate:gateId="8" infoType="score">8</Attainability>

03/17/27 14:00 Coach: How goes it?
