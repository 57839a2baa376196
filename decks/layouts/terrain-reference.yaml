# A terrain deck's reference cards. A card's `page` picks one: trek, terrain, encounters, monsters or odds.
format: 1
vars:
  first_terrain: "{{ (cardgen.cards | selectattr('kind', 'eq', 'terrain') | first).name }}"
  first_obstacle: "{{ cardgen.cards | selectattr('kind', 'eq', 'obstacle') | map(attribute='name') | first | default('') }}"
  first_fight: "{{ cardgen.cards | selectattr('kind', 'eq', 'fight') | map(attribute='name') | first | default('') }}"
  foes_card: "{{ cardgen.cards | selectattr('page', 'defined') | selectattr('page', 'eq', 'monsters') | map(attribute='name') | first | default('') }}"

styles:
  sample: {stroke: "{{ ink }}", stroke_width: 0.5pt, radius: 4pt}

layouts:
  reference-trek:
    extends: reading
    with:
      steps:
        - "Shuffle **terrain** and **encounters** apart. Set a goal of one :progress:\u00a0progress for each player, or more."
        - "Turn up a terrain card. Stand a :d6: on it, showing **1**: the difficulty."
        - "Someone who has not yet led makes the test, and tells how they get you through. When all have led, all may again."
        - "**Pass:** mark :progress:, bank spare successes as :momentum:\u00a0Momentum, raise the :d6: by 1, and lay the next terrain above."
        - "**Fail:** meet an encounter. Keep your :progress:, reset the :d6: to 1, and lay new terrain."
        - "**A complication on a pass** may bring an encounter too. The pass counts, and the :d6: is not reset."
    elements:
      - id: body
        type: column
        gap: 2pt
        elements:
          - {type: use, layout: point, for: words in steps, with: {mark: "{{ loop.index }}"}}
          - {type: text, italic: true, align: center, text: Reach the goal to arrive. There is no rest on the way.}

  reference-terrain:
    extends: reading
    elements:
      - id: body
        type: column
        gap: 1pt
        elements:
          - type: row
            height: 128pt
            gap: 3pt
            elements:
              - type: group
                width: 86pt
                elements:
                  - {type: card, style: sample, card: "{{ first_terrain }}", box: [0, 0, 84pt, 117.6pt]}
                  - {type: use, layout: pin, with: {mark: A}, box: [-3pt, 91pt, 11pt, 11pt]}
                  - {type: use, layout: pin, with: {mark: B}, box: [22pt, 112pt, 11pt, 11pt]}
                  - {type: use, layout: pin, with: {mark: C}, box: [62pt, 112pt, 11pt, 11pt]}
              - type: column
                grow: 1
                spread: true
                padding: [0, 0, 6pt, 0]
                elements:
                  - {type: use, layout: point, with: {mark: A, words: "Test this **skill** at the number on the die."}}
                  - {type: use, layout: point, with: {mark: B, words: "Or argue for **another**, and add this."}}
                  - {type: use, layout: point, with: {mark: C, words: "The **die** stands here. It never goes above 5."}}
          - {type: text, style: heading, text: ":d20: A test"}
          - type: text
            text: >-
              Roll 2d20. Buy up to three more for one :momentum: Momentum or :doom: Doom each.
              A die at or under your target number scores 1; at or under your Focus, 2.
              Score the difficulty to pass. A 20 is a complication; untrained, so is a 19.

  reference-encounters:
    extends: reading
    elements:
      - id: body
        type: column
        gap: 2pt
        elements:
          - {type: text, if: first_obstacle, text: "**An obstacle** is met by each of you alone. After a complication, only by the roller."}
          - type: row
            if: first_obstacle
            gap: 7pt
            height: 88pt
            elements:
              - type: group
                width: 62pt
                elements:
                  - {type: card, style: sample, card: "{{ first_obstacle }}", box: [4pt, 0, 58pt, 81.2pt]}
                  - {type: use, layout: pin, with: {mark: A}, box: [-3pt, 61pt, 11pt, 11pt]}
                  - {type: use, layout: pin, with: {mark: B}, box: [12pt, 77.5pt, 11pt, 11pt]}
                  - {type: use, layout: pin, with: {mark: C}, box: [43pt, 77.5pt, 11pt, 11pt]}
              - type: column
                grow: 1
                gap: 4pt
                elements:
                  - {type: use, layout: point, with: {mark: A, words: "Make this test,"}}
                  - {type: use, layout: point, with: {mark: B, words: "or pay this :doom:\u00a0Doom to skip it."}}
                  - {type: use, layout: point, with: {mark: C, words: "On a miss, take these :damage:\u00a0Combat Dice of damage, or pay the Doom then."}}
          - {type: text, if: first_obstacle, text: ":damage: **A Combat Die** is a d6. It deals 2 on a 2, nothing on a 3 or 4, and otherwise 1."}
          - type: row
            if: first_fight
            gap: 7pt
            height: 62pt
            elements:
              - type: group
                width: 48pt
                elements:
                  - {type: card, style: sample, card: "{{ first_fight }}", box: [4pt, 0, 44pt, 61.6pt]}
                  - {type: use, layout: pin, with: {mark: D}, box: [-3pt, 48.5pt, 11pt, 11pt]}
              - type: column
                grow: 1
                gap: 3pt
                valign: middle
                elements:
                  - {type: text, text: "**A fight** is a short combat for the whole party.{% if foes_card %} Take a foe from *{{ foes_card }}.*{% endif %}"}
                  - {type: use, layout: point, with: {mark: D, words: "Physical attacks here start at this difficulty."}}

  # Each line of the card's text is a foe.
  reference-monsters:
    extends: reading
    with:
      foes: "{{ text | split('\\n') }}"
      die: "{{ [4, 6, 8, 10, 12] | select('ge', text | split('\\n') | length) | first | default(20) }}"
    elements:
      - id: body
        type: column
        size: "{{ 9 if foes | length > 4 else 11 }}pt"
        elements:
          - type: text
            if: foes | length > 1
            italic: true
            text: >-
              For a fight, choose a foe or roll a :d{{ die }}: d{{ die }}.{% if foes | length < die %}
              Roll again above {{ foes | length }}.{% endif %}
          - {type: use, layout: point, for: words in foes, with: {mark: "{{ loop.index }}"}}
          - {type: rect, if: foes | length < 5, height: 1pt}

  reference-odds:
    extends: reading
    elements:
      - id: body
        type: column
        gap: 3pt
        elements:
          - {type: text, font: Alegreya, italic: true, size: 9pt, text: "{{ text }}"}
          - type: column
            elements:
              - type: row
                width: 100%
                style: column-head
                elements:
                  - {type: text, align: center, for: "head in ['Players', 'Cards', 'Worst', 'Enc.', 'Doom', 'Harm']", width: 16.6%, text: "{{ head }}"}
              - type: row
                for: row in cardgen.odds
                width: 100%
                fill: "{{ stripe if loop.index % 2 else 'none' }}"
                padding: [1.6pt, 0]
                size: 9.5pt
                features: tnum
                elements:
                  - type: text
                    for: "cell in ['**' ~ row.players ~ '**', row.cards | fixed(1), row.worst | fixed(0), row.encounters | fixed(1), row.doom | fixed(1), row.damage | fixed(1)]"
                    width: 16.6%
                    align: center
                    text: "{{ cell }}"
          - type: text
            size: 8pt
            text: >-
              Averages for {{ cardgen.party_in_words }}{% if cardgen.odds[2].goal != 4 %}, with a goal of
              {{ cardgen.odds[2].goal }} for four{% endif %}, from simulated treks: terrain **cards** turned,
              encounters (**enc.**), **Doom** paid and **harm** from obstacles.
              One trek in twenty runs to **worst** cards or more.
              The odds assume that {{ 'players may pay' if cardgen.settings.doom_worth is number else 'nobody pays' }}
              after a miss, and that every complication brings an encounter.
          - {type: text, style: small-print, text: "{{ cardgen.notice }}"}
