# New characters. A smaller party is the first few.
# Bennies are those that an errant can spare for the crossing.
format: 1
party:
  - {name: Ranger, agility: d8, smarts: d6, spirit: d6, vigor: d6, survival: d6, woodsman: true, bennies: 1}
  - {name: Knight, agility: d6, smarts: d4, spirit: d6, vigor: d8, survival: d4, bennies: 1}
  - {name: Herbalist, agility: d4, smarts: d8, spirit: d8, vigor: d6, survival: d4, bennies: 1}
  - {name: Poacher, agility: d8, smarts: d6, spirit: d4, vigor: d6, survival: d4, bennies: 1}
  - {name: Friar, agility: d6, smarts: d6, spirit: d8, vigor: d6, survival: d6, bennies: 1}
  - {name: Forester, agility: d6, smarts: d4, spirit: d6, vigor: d8, survival: d6, woodsman: true, bennies: 1}
