# New characters. A smaller party is the first few.
format: 1
party:
  - name: Raider
    untrained: 8
    skills: {Athletics: 12/2, Resistance: 11/1, Melee: 12/2, Survival: 9/1}
  - name: Scout
    untrained: 8
    skills: {Observation: 12/2, Survival: 11/2, Stealth: 10/1, Acrobatics: 9/1}
  - name: Scholar
    untrained: 7
    skills: {Lore: 12/2, Insight: 11/1, Discipline: 10/1, Craft: 9/1}
  - name: Thief
    untrained: 8
    skills: {Acrobatics: 12/2, Stealth: 11/2, Thievery: 11/1, Athletics: 9/1}
  - name: Nomad
    untrained: 8
    skills: {Survival: 12/2, Animal Handling: 11/2, Resistance: 10/1, Observation: 9/1}
  - name: Captain
    untrained: 7
    skills: {Command: 12/2, Discipline: 11/2, Athletics: 10/1, Sailing: 9/1}
