# Characters some adventures in. A smaller party is the first few.
format: 1
party:
  - name: Raider
    untrained: 8
    skills: {Athletics: 14/3, Resistance: 12/1, Melee: 13/3, Survival: 10/1}
  - name: Scout
    untrained: 8
    skills: {Observation: 14/3, Survival: 12/2, Stealth: 11/2, Acrobatics: 10/1}
  - name: Scholar
    untrained: 7
    skills: {Lore: 14/3, Insight: 12/1, Discipline: 11/2, Craft: 10/1}
  - name: Thief
    untrained: 8
    skills: {Acrobatics: 14/3, Stealth: 12/2, Thievery: 12/2, Athletics: 10/1}
  - name: Nomad
    untrained: 8
    skills: {Survival: 14/3, Animal Handling: 12/2, Resistance: 11/2, Observation: 10/1}
  - name: Captain
    untrained: 7
    skills: {Command: 14/3, Discipline: 12/2, Athletics: 11/2, Sailing: 10/1}
