# How a character is rolled. Dice are written as 3D6, with +, -, x and brackets.
format: 1
notice: >-
  Unofficial fan material, not for sale. Elfquest belongs to WaRP Graphics.
  From Rodford Edmiston Smith’s Interworld module.

characteristics: [Intelligence, Will, Perception, Strength, Agility, Fitness, Speed]
# Held to the tribe's minimum and maximum.
score: {dice: base + 2D6 - 7, house: true}

# An age "by era" is this roll times the era's multiplier.
age: 18 + 100 x (1D12 - 1) + 10 x (1D10 - 1)
default_era: 2
eras:
  1: {span: "a few hundred to 1,000", starts: 0, year: 1000, multiplier: 1}
  2: {span: "5,000 to 10,000", starts: 5000, year: 10000, multiplier: 1D8}
  3: {span: "19,500 to 20,000", starts: 19500, year: 20000, multiplier: 3D6 - 2}

# Each year of age past `after`, up to the next band, is worth `rate` skill years.
skill_years:
  - {after: 20, rate: 1}
  - {after: 60, rate: 0.1}
  - {after: 120, rate: 0.01}

experience: {ability: 100, better_each_try: 10, telepathy: 20}
