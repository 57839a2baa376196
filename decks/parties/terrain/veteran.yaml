# Characters late in a campaign. A smaller party is the first few.
format: 1
party:
  - name: Raider
    untrained: 9
    skills: {Athletics: 15/4, Resistance: 14/2, Melee: 15/3, Survival: 12/2}
  - name: Scout
    untrained: 9
    skills: {Observation: 15/4, Survival: 14/3, Stealth: 13/2, Acrobatics: 12/2}
  - name: Scholar
    untrained: 8
    skills: {Lore: 15/4, Insight: 14/2, Discipline: 13/2, Craft: 12/2}
  - name: Thief
    untrained: 9
    skills: {Acrobatics: 15/4, Stealth: 14/3, Thievery: 14/2, Athletics: 12/2}
  - name: Nomad
    untrained: 9
    skills: {Survival: 15/4, Animal Handling: 14/3, Resistance: 13/2, Observation: 12/2}
  - name: Captain
    untrained: 8
    skills: {Command: 15/4, Discipline: 14/3, Athletics: 13/2, Sailing: 12/2}
