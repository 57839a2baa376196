# Characters late in a campaign. A smaller party is the first few.
# Bennies are those that an errant can spare for the crossing.
format: 1
party:
  - {name: Ranger, agility: d10, smarts: d8, spirit: d6, vigor: d8, survival: d10, woodsman: true, bennies: 3}
  - {name: Knight, agility: d8, smarts: d6, spirit: d8, vigor: d12, survival: d6, bennies: 3}
  - {name: Herbalist, agility: d6, smarts: d12, spirit: d10, vigor: d6, survival: d8, bennies: 3}
  - {name: Poacher, agility: d12, smarts: d8, spirit: d6, vigor: d8, survival: d6, bennies: 3}
  - {name: Friar, agility: d6, smarts: d8, spirit: d12, vigor: d8, survival: d8, bennies: 3}
  - {name: Forester, agility: d8, smarts: d6, spirit: d8, vigor: d12, survival: d10, woodsman: true, bennies: 3}
