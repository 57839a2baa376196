# What the sheets and cards say of each ability. Where the module gives no rule, `use` says only
# what the name plainly means.
# In `figures`, {300 x Will} is worked out from the character's score.
# `brings` is the chance in 100 of gaining another ability with this one.
format: 1
abilities:
  Advanced Psionics: {use: "A higher tier of psionic power."}
  Astral Projection: {use: "Leave the body behind and travel as a spirit."}
  Attack: {use: "Strike at another’s mind."}
  Blending: {use: "Pass unnoticed among the surroundings."}
  Cell Manipulation:
    use: "Choose Flesh-Shaping or Plant-Shaping. On elves: a fifth of the END, and five times the mass."
    choice: [Flesh-Shaping, Plant-Shaping]
  Defense:
    use: "Guard your own mind against psionics."
    brings: {Shielding: 20}
  Domination: {use: "Bend another’s will to your own."}
  Empathy: {use: "Sense what others feel."}
  Finding:
    use: "Learn the direction and distance of a named thing, or the nearest of a kind. Each point of Will used reaches 300 m, for 3 END a minute."
    figures: "At Will {Will}: up to {300 x Will} m, for {3 x Will} END a minute."
    feels_magic: true
  Flesh-Shaping:
    use: "Reshape living flesh; on yourself, this is Shapeshifting. On elves: a fifth of the END, and five times the mass."
    also: [Shapeshifting]
  Healing:
    use: "Mend wounds and sickness. On elves it costs a fifth of the END."
    feels_magic: true
  Levitation: {use: "Rise and float by thought alone."}
  Machine Rapport: {use: "Sense and understand the workings of a machine."}
  Plant-Shaping: {use: "Guide the growth and form of living plants."}
  Precognition:
    use: "Glimpse what is yet to happen."
    feels_magic: true
  Probability Alteration: {use: "Tilt chance one way or the other."}
  Pyrokinesis: {use: "Kindle and steer fire by thought."}
  Remote Sensing: {use: "Perceive a distant place."}
  Rock-Shaping:
    use: "Mould stone by thought. Also called Matter Manipulation."
    also: [Matter Manipulation]
  Sending:
    use: "Speak mind to mind within your own species. A private Lock-Send costs 5 more END a Combat Phase."
    feels_magic: true
  Shielding: {use: "Defense for others: guard their minds against psionics."}
  Telekinesis: {use: "Move things without touching them."}
  Telepathy:
    use: "Sending made general: speak mind to mind with any species."
    feels_magic: true
  Warning Sense:
    use: "Feel danger before it strikes."
    feels_magic: true
  Wolf Domination: {use: "Bend a wolf’s will to your own."}

# Shown to anyone who has an ability with `feels_magic`.
magic_feeling:
  use: "Comes with a fitting ability: make a Perception roll to feel magic."
  figures: "Your Perception is {Perception}."
