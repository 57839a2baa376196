# The picture that `cardgen deal` draws. Each turn's card lies above the one before.
# Lengths are in inches: a turn is `across` by `down`, and its card `wide` by `tall`.
format: 1
layout: table
vars: {cream: "#f5efdf", gold: "#e9b949", red: "#a8321f"}
styles:
  default: {font: Alegreya Sans, size: 14pt, color: "#f5efdf", markup: false}
  piece: {align: center, valign: middle, weight: bold, color: "#1f1b16"}
layouts:
  table:
    elements:
      - {type: rect, box: bleed, fill: {radial: ["#35604a", "#1f3d2f"]}}
      - type: column
        box: {left: 0.4in, right: 0.4in, top: 0.3in, height: 1.2in}
        gap: 3pt
        elements:
          - {type: text, text: "{{ title }}", font: Cinzel, size: 28pt}
          - {type: text, text: "{{ ending }}", size: 16pt}
          - {type: text, size: 12pt, color: "#b9cfc0", text: "Read from the bottom up. Pale dice scored{{ ', red ones are complications,' if turns[0].die else ',' }} and gold markers are progress."}
      - type: use
        layout: turn
        for: turn in turns
        box: ["{{ 0.4 + turn.column * across }}in", "{{ 1.6 + turn.row * down }}in", "{{ across - 0.3 }}in", "{{ tall }}in"]

  turn:
    elements:
      - {type: use, layout: laid, with: {face: "{{ turn.face }}"}, box: [0, 0, "{{ wide }}in", 100%]}
      - type: use
        if: turn.beside
        layout: laid
        with: {face: "{{ turn.beside }}"}
        box: ["{{ wide + 0.2 }}in", 0, "{{ wide }}in", 100%]
        rotate: 2
      # The shipped terrain cards keep this corner for the die.
      - {type: use, if: turn.die, layout: difficulty-die, box: ["{{ wide }}in - 58pt", 100% - 57pt, 16mm, 16mm], rotate: -4}
      - type: row
        box: [0.1in, 0.03in, "{{ wide - 0.2 }}in", 0.5in]
        align: center
        elements:
          - {type: use, layout: rolled, for: die in turn.dice, width: 0.46in, rotate: "{{ (loop.index * 23) % 30 - 15 }}"}
      - type: text
        for: marker in range([turn.markers, 5] | min)
        box: [-0.17in, "{{ 1.45 - 0.2 * marker }}in", 0.5in, 0.5in]
        style: piece
        text: "✓"
        size: 20pt
        radius: 50%
        fill: "{{ gold }}"
        stroke: "#6d4f0c"
        stroke_width: 1.5pt
      - type: column
        box: {left: "{{ wide * (2 if turn.beside else 1) + 0.45 }}in", right: 0, top: 0, bottom: 0}
        valign: middle
        gap: 6pt
        elements:
          - {type: text, text: "{{ turn.heading }}", font: Cinzel, size: 16pt, color: "{{ gold }}"}
          - {type: text, for: line in turn.told, text: "{{ line }}"}
          - {type: text, text: "{{ turn.totals }}", size: 12pt, weight: bold}

  laid:
    elements:
      - {type: rect, box: [3pt, 4pt, 100%, 100%], radius: 0.125in, fill: "#00000055"}
      - {type: card, card: "{{ face }}", radius: 0.125in}
      - {type: rect, radius: 0.125in, stroke: "#f5efdf55", stroke_width: 1pt}

  difficulty-die:
    with:
      pips: {c: [50, 50], a: [26, 26], b: [74, 74], d: [74, 26], e: [26, 74]}
      faces: [[c], [a, b], [a, c, b], [a, b, d, e], [a, b, c, d, e]]
    elements:
      - {type: rect, box: [2pt, 3pt, 100%, 100%], radius: 18%, fill: "#00000066"}
      - {type: rect, radius: 18%, fill: white, stroke: "#1f1b16"}
      - {type: ellipse, for: "pip in faces[turn.die - 1]", box: ["{{ pips[pip][0] - 9 }}%", "{{ pips[pip][1] - 9 }}%", 18%, 18%], fill: "#1f1b16"}

  rolled:
    with:
      outlines:
        "4": [[50%, -5%], [108%, 88%], [-8%, 88%]]
        "6": [[6%, 10%], [94%, 10%], [94%, 90%], [6%, 90%]]
        "8": [[50%, 0], [102%, 50%], [50%, 100%], [-2%, 50%]]
        "10": [[50%, 0], [100%, 45%], [100%, 62%], [50%, 100%], [0, 62%], [0, 45%]]
        "12": [[50%, 0], [102%, 37%], [82%, 95%], [18%, 95%], [-2%, 37%]]
        "20": [[50%, 0], [97%, 25%], [97%, 75%], [50%, 100%], [3%, 75%], [3%, 25%]]
    elements:
      - {type: polygon, box: [1.5pt, 2.5pt, 100%, 100%], points: "{{ outlines[die.sides | string] }}", fill: "#00000077"}
      - type: polygon
        points: "{{ outlines[die.sides | string] }}"
        fill: "{{ red if die.bad else cream if die.scores else '#4a4a4f' }}"
        stroke: "{{ '#1f1b16' if die.scores else cream }}"
        stroke_width: 1.25pt
      - type: path
        if: die.sides == 20
        d: M50 14L88 73H12ZM50 0V14L3 25L12 73L3 75M12 73L50 100L88 73L97 75M88 73L97 25L50 14
        stroke: "#8f8a7f88"
        stroke_width: 0.6pt
      - {type: text, style: piece, size: 14pt, text: "{{ die.face }}", color: "{{ '#1f1b16' if die.scores and not die.bad else 'white' }}"}
