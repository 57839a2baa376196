# Characters some adventures in. A smaller party is the first few.
# Bennies are those that an errant can spare for the crossing.
format: 1
party:
  - {name: Ranger, agility: d8, smarts: d6, spirit: d6, vigor: d8, survival: d8, woodsman: true, bennies: 2}
  - {name: Knight, agility: d6, smarts: d6, spirit: d6, vigor: d10, survival: d4, bennies: 2}
  - {name: Herbalist, agility: d6, smarts: d10, spirit: d8, vigor: d6, survival: d6, bennies: 2}
  - {name: Poacher, agility: d10, smarts: d6, spirit: d6, vigor: d6, survival: d6, bennies: 2}
  - {name: Friar, agility: d6, smarts: d8, spirit: d10, vigor: d6, survival: d6, bennies: 2}
  - {name: Forester, agility: d8, smarts: d4, spirit: d6, vigor: d10, survival: d8, woodsman: true, bennies: 2}
