# One leaf: making a character. Every figure comes from the tables in ../elfquest/.
format: 1
title: Elfquest Handout
size: letter
rules: elfquest
layout: making
back: gifts
vars:
  colour: "#454474"
  night: "{{ palette('elfquest/handout').shade }}"
  bright: "{{ palette('elfquest/handout').haze }}"
  eq: "{{ cardgen.elfquest }}"
expect: {cards: 1, required: [name]}
cards:
  - name: Making a Character
styles:
  page: {box: {left: 32pt, right: 32pt, top: 28pt, bottom: 40pt}, gap: 7pt}
  stripe: {padding: [2.3pt, 5pt], radius: 3pt, valign: middle, fill: "{{ tint if loop.index % 2 else 'none' }}"}
  heads: {padding: [0, 5pt, 2pt, 5pt]}
  head: {style: label, size: 6.5pt, tracking: 0.04}
  cell: {size: 9pt, min_size: 8pt, leading: 1.15}
  key: {style: cell, font: Alegreya, weight: bold}
  aside: {size: 9pt, min_size: 8pt, leading: 1.15, color: "{{ soft }}"}
  bar: {fill: "{{ night }}", radius: 5pt, padding: [0, 8pt], color: "{{ cream }}", valign: middle}
low_ink:
  vars: {night: none, bright: "#454474"}
  styles:
    bar: {padding: 0, color: "#454474"}
layouts:
  page:
    elements:
      - {type: text, style: notice, box: {left: 32pt, right: 32pt, bottom: 20pt, height: 16pt}, text: "{{ cardgen.notice | plain }} † By a house rule."}

  making:
    extends: page
    with:
      steps:
        - [Choose a tribe and an era., "Humans follow Interworld’s basic rules instead."]
        - [Roll each Characteristic.†, "Take **{{ eq.score.dice }}**, and hold it within the tribe’s range."]
        - ["Roll age, height and mass.", "Your tribe’s dice are overleaf; age by era is below."]
        - [Count skill years.†, "{% for band in eq.skill_years %}{{ 'Each year of age past' if loop.first else 'past' }} {{ band.after }}{{ ' earns' if loop.first else ',' }} **{{ band.rate | int if band.rate == band.rate | int else band.rate }}**{{ '.' if loop.last else '; ' }}{% endfor %}"]
        - [Roll for abilities., "Try each of the tribe’s on D100. A Special Talent of Psionics adds a roll on the table."]
        - [Spend experience., "**{{ eq.experience.ability }}** buys a table roll, or a new try at a tribal ability, {{ eq.experience.better_each_try }} points better each time. **{{ eq.experience.telepathy }}** turns Sending into Telepathy."]
    elements:
      - type: column
        style: page
        elements:
          - type: column
            grow: 1
            fill: "{{ night }}"
            color: "{{ cream }}"
            radius: 9pt
            clip: box
            elements:
              - {type: image, grow: 1, min_height: 92pt, src: elfquest/handout}
              - type: column
                padding: [0, 14pt, 14pt, 14pt]
                gap: 9pt
                elements:
                  - {type: text, font: Cinzel, size: 25pt, align: center, text: "{{ name | plain }}"}
                  - type: row
                    for: three in steps | batch(3)
                    with: {before: "{{ 3 * loop.index0 }}"}
                    gap: 12pt
                    elements:
                      - type: row
                        for: step in three
                        width: 33.3% - 8pt
                        gap: 6pt
                        valign: top
                        elements:
                          - {type: text, width: 20pt, height: 20pt, radius: 50%, stroke: "{{ bright }}", font: Alegreya, size: 12pt, weight: bold, color: "{{ bright }}", align: center, valign: middle, leading: 1, text: "{{ before + loop.index }}"}
                          - {type: text, style: cell, size: 9.5pt, grow: 1, paragraph_gap: 0.1, text: "**{{ step[0] }}**\n{{ step[1] }}"}
          - {type: text, style: [heading, bar], height: 21pt, text: "Characteristics: base and range"}
          - {type: use, layout: scores, height: "{{ 11 + 18.5 * eq.tribes | length }}pt"}
          - {type: text, style: [heading, bar], height: 21pt, text: Eras and age}
          - type: text
            style: cell
            size: 9.5pt
            text: "Age by era is **{{ eq.age }}**, times the era’s multiplier. If the game is set in a given year, roll again for an age that exceeds it.†"
          - type: column
            elements:
              - type: row
                style: heads
                elements:
                  - {type: text, for: "title in ['Era', 'Years after the Arrival', 'Multiplier', 'Ages', 'Usual year']", style: head, width: "{{ 8 if loop.first else 23 }}%", text: "{{ title }}"}
              - type: row
                for: era in eq.eras
                style: stripe
                elements:
                  - {type: text, style: key, width: 8%, text: "{{ era.number }}"}
                  - {type: text, for: "value in [era.span, era.multiplier, era.youngest ~ ' to ' ~ era.oldest, era.year]", style: cell, width: 23%, text: "{{ value }}"}
          - {type: text, style: aside, text: "High Ones have no age: their experience counts from the Arrival. END, hit points, movement and skills come from Interworld’s basic rules, so agree them with your game master and write them in."}

  scores:
    elements:
      - type: column
        elements:
          - type: row
            style: heads
            height: 11pt
            elements:
              - {type: rect, width: 92pt}
              - {type: text, for: title in eq.characteristics, style: head, width: 57pt, text: "{{ title | plain }}"}
              - {type: text, style: head, grow: 1, align: right, text: Talent}
          - type: row
            for: t in eq.tribes
            style: stripe
            grow: 1
            elements:
              - {type: icon, name: "{{ t.emblem }}", color: "{{ t.colour }}", width: 13pt, height: 13pt}
              - {type: text, style: key, size: 10pt, width: 79pt, padding: [0, 0, 0, 5pt], text: "{{ t.tribe | plain }}"}
              - {type: text, for: c in t.characteristics, style: cell, size: 9.5pt, width: 57pt, text: "**{{ c.base }}**\u2002{{ c.min }}–{{ c.max }}"}
              - {type: text, style: cell, grow: 1, align: right, text: "{{ t.special_talent if t.special_talent != '' else '–' }}"}

  gifts:
    extends: page
    elements:
      - type: column
        style: page
        elements:
          - {type: text, style: [heading, bar], height: 21pt, text: The tribes}
          - type: column
            grow: 1
            elements:
              - type: row
                style: heads
                gap: 5pt
                elements:
                  - {type: rect, width: 62pt}
                  - {type: text, style: head, width: 78pt, text: Age}
                  - {type: text, style: head, width: 58pt, text: "Height, cm"}
                  - {type: text, style: head, width: 56pt, text: "Mass, kg"}
                  - {type: text, style: head, text: "Chance in 100 of each ability"}
              - type: row
                for: t in eq.tribes
                style: stripe
                gap: 5pt
                grow: 1
                elements:
                  - {type: text, style: key, width: 62pt, text: "{{ t.tribe | plain }}"}
                  - {type: text, style: cell, size: 8.5pt, width: 78pt, text: "{{ t.dice.age or 'none' }}"}
                  - {type: text, style: cell, size: 8.5pt, width: 58pt, text: "{{ t.dice.height_cm or 'your choice' }}"}
                  - {type: text, style: cell, size: 8.5pt, width: 56pt, text: "{{ t.dice.mass_kg or 'your choice' }}"}
                  - type: text
                    style: cell
                    size: 9pt
                    grow: 1
                    text: "{% for a in t.chances if a.own %}{{ a.name | plain }}\u00a0**{{ a.chance }}**{{ '†' if a.house }}{{ ', ' if not loop.last }}{% else %}none{% endfor %}{% if t.each_psionic %}, each other row of the psionics table **{{ t.each_psionic }}**{% endif %}"
          - {type: text, style: aside, text: "Whoever has Defense but not Shielding gains Shielding {{ eq.abilities.Defense.brings.Shielding }} times in 100."}
          - {type: text, style: [heading, bar], height: 21pt, text: The psionics table}
          - type: row
            gap: 12pt
            elements:
              - type: column
                for: rows in eq.psionics | batch((eq.psionics | length + 2) // 3)
                width: 33.3% - 8pt
                elements:
                  - type: row
                    for: row in rows
                    style: stripe
                    elements:
                      - {type: text, style: cell, weight: bold, width: 36pt, text: "{{ row.roll }}"}
                      - {type: text, style: cell, grow: 1, text: "{{ row.ability | plain }}"}
                      - {type: text, if: row.needs_sending, size: 7.5pt, italic: true, text: with Sending}
          - {type: text, style: aside, text: "Roll again for a row that needs Sending if you lack it, or for one that you already have.† Cell Manipulation is your choice of Flesh-Shaping or Plant-Shaping."}
          - {type: text, style: [heading, bar], height: 21pt, text: Human languages}
          - type: column
            with: {share: "{{ 86 / eq.language_years | length }}%"}
            elements:
              - type: row
                style: heads
                elements:
                  - {type: text, style: head, width: 14%, text: From the year}
                  - {type: text, for: year in eq.language_years, style: head, width: "{{ share }}", text: "{{ year }}"}
              - type: row
                for: place in eq.languages
                style: stripe
                elements:
                  - {type: text, style: key, width: 14%, text: "{{ place.region | plain }}"}
                  - {type: text, for: t in place.tongues, style: cell, size: 8.5pt, width: "{{ share }}", text: "**{{ t.spoken }}** {{ t.symbolic }}{{ ' *' ~ t.phonetic ~ '*' if t.phonetic }}"}
          - {type: text, style: aside, text: "Each entry gives the **spoken** language, then any symbolic writing, then any *phonetic* writing."}
