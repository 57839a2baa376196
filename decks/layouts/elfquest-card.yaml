# The two-sided jumbo character card. It has the sheet's fields.
format: 1
include: elfquest-parts
layout: front
back: reverse
styles:
  heading: {size: 10pt}
  label: {size: 6.5pt}
  name: {font: Cinzel, size: 19pt, min_size: 8pt, leading: 1, valign: middle, markup: false}
  value: {font: Alegreya, size: 11pt, weight: medium, align: center, valign: middle, leading: 1, markup: false}
layouts:
  ground:
    elements:
      - {type: rect, box: bleed, fill: "{{ tint }}"}
      - {type: text, style: notice, box: {left: 12pt, right: 12pt, bottom: 10pt, height: 15pt}, text: "{{ cardgen.notice | plain }} † House rule."}

  front:
    extends: ground
    next: reverse
    with:
      facts:
        - [Age, "{{ age }}", age]
        - [Skill years, "{{ skill_years }}", skill_years]
        - [Cm, "{{ height_cm }}", height_cm]
        - [Kg, "{{ mass_kg }}", mass_kg]
        - [Talent, "{{ special_talent }}", talent]
    elements:
      - {id: banner, type: image, box: [-9pt, -9pt, 100% + 18pt, 154pt], src: "{{ scene }}"}
      - type: group
        if: portrait
        box: {right: 16pt, top: 16pt, width: 94pt, height: 120pt}
        fill: white
        radius: 8pt
        padding: 2.5pt
        elements:
          - {type: image, src: "{{ portrait }}", radius: 6pt, focus: [50%, 20%]}
      - {type: use, layout: medallion, box: [14pt, 128pt, 54pt, 54pt]}
      - {type: text, style: name, box: [75pt, 149pt, 100% - 89pt, 23pt], text: "{{ name }}"}
      - {type: line, if: name == "", style: ruled, box: [75pt, 170pt, 100% - 91pt, 0]}
      - type: text
        box: [75pt, 171pt, 100% - 89pt, 12pt]
        font: Alegreya
        italic: true
        size: 9.5pt
        color: "{{ soft }}"
        text: "{{ singular | plain }}{{ ', psionic' if psionic }}{{ ' · era ' ~ era if era }}{{ ' · year ' ~ year if year != '' }}"
      - type: row
        box: [14pt, 190pt, 100% - 28pt, 24pt]
        elements:
          - type: group
            for: title, value, key in facts
            grow: "{{ 1.3 if key == 'skill_years' else 1 }}"
            elements:
              - {type: line, if: not loop.first, box: [0, 0, 0, 22pt], stroke: "{{ band }}", stroke_width: 0.5pt}
              - {type: text, style: label, align: center, box: [0, 0, 100%, 8pt], text: "{{ title }}{{ '†' if key in house }}"}
              - {type: text, style: value, box: [2pt, 8pt, 100% - 4pt, 15pt], text: "{{ value }}"}
      - type: column
        box: {left: 16pt, right: 16pt, top: 219pt, bottom: 30pt}
        gap: 2pt
        elements:
          - type: group
            for: c in characteristics
            grow: 1
            elements:
              - {type: text, style: value, size: 14pt, weight: bold, box: [0, 0, 28pt, 100%], fill: white, stroke: "{{ colour }}", radius: 4pt, text: "{{ c.score }}"}
              - {type: text, style: value, align: left, box: [34pt, 0, 66pt, 100%], text: "{{ c.name }}{{ '†' if c.house }}"}
              - {type: use, if: c.max != "", layout: range, box: [102pt, 0, 100% - 132pt, 100%]}
              - {type: text, if: c.max != "", size: 8pt, color: "{{ soft }}", align: right, valign: middle, box: {right: 0, width: 27pt}, text: "{{ c.min }}–{{ c.max }}"}

  # The back, and both sides of any further card.
  reverse:
    extends: ground
    with:
      pools: [[END, "{{ endurance }}"], [Hit points, "{{ hit_points }}"], [Movement, "{{ movement }}"]]
      lists:
        - [Languages, "{{ [region ~ ': spoken ' ~ languages.spoken ~ ', symbolic ' ~ languages.symbolic ~ ', phonetic ' ~ languages.phonetic] if languages.spoken else [] }}"]
        - [Skills, "{{ skills }}"]
        - [Gear, "{{ gear }}"]
        - [Notes, "{{ notes + (['Unspent experience: ' ~ experience] if experience not in ('', '0') else []) + (['Player: ' ~ player] if player else []) }}"]
    elements:
      - {type: use, if: cardgen.page > 1 and not cardgen.flowing, layout: ruling, box: {left: 16pt, right: 16pt, top: 48pt}, with: {lines: 18}}
      - type: column
        box: {left: 16pt, right: 16pt, top: 15pt, bottom: 30pt}
        gap: 7pt
        elements:
          - type: row
            height: 30pt
            gap: 7pt
            elements:
              - {type: use, layout: medallion, width: 30pt}
              - {type: text, style: name, size: 15pt, grow: 1, text: "{{ cardgen.name }}"}
              - {type: text, if: cardgen.pages > 1, style: label, valign: middle, text: "{{ cardgen.page }} of {{ cardgen.pages }}"}
          - type: row
            if: cardgen.page == 1
            height: 36pt
            gap: 5pt
            elements:
              - type: group
                for: title, value in pools
                grow: 1
                fill: white
                stroke: "{{ colour }}"
                radius: 4pt
                elements:
                  - {type: text, style: label, align: center, box: [0, 3pt, 100%, 8pt], text: "{{ title }}"}
                  - {type: text, style: value, box: [3pt, 12pt, 100% - 6pt, 22pt], text: "{{ value }}"}
          - type: column
            flow: story
            gap: "{{ 2 if abilities | length > 9 else 4 }}pt"
            elements:
              - {type: use, if: abilities or rule, layout: section, height: 13pt, keep_with_next: true, with: {title: Abilities}}
              - {type: text, if: rule, style: ability-use, size: 9pt, font: Alegreya, italic: true, text: "{{ rule | plain }}"}
              - type: text
                for: a in abilities
                style: ability-use
                size: 9pt
                text: "**{{ a.name | plain }}{{ '†' if a.house }}.** {{ a.use }}{% if a.figures %} *{{ a.figures }}*{% endif %}"
              - type: column
                for: title, entries in lists
                if: entries
                gap: 2pt
                elements:
                  - {type: use, layout: section, height: 13pt, keep_with_next: true}
                  - {type: text, style: ability-use, size: 9pt, markup: false, text: "{{ entries | join('\n' if title == 'Notes' else ' · ') }}"}
              - type: group
                grow: 1
                clip: box
                elements:
                  - {type: use, layout: ruling, with: {lines: 20}}
