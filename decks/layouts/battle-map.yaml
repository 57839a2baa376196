# A picture, whole and in its own proportions, under a grid that starts at the top left corner.
format: 1
layout: battle-map
back: none
box: none
vars:
  grid: square   # Or hex, or none.
  cell: 72       # In points, from the middle of a cell to the middle of the next.
  across: "{{ (cardgen.width / cell) | round(0, 'ceil') + 1 }}"
  hex_side: "{{ cell / 3 ** 0.5 }}"

layouts:
  battle-map:
    elements:
      - {id: map, type: image, box: trim, fit: contain, src: "{{ map }}"}
      # A dark line on a pale one shows on any ground.
      - id: grid
        type: group
        box: trim
        clip: box
        elements:
          - {type: use, layout: "{{ grid }}-grid", if: grid, with: {line: "#ffffff70", weight: 1.6pt}}
          - {type: use, layout: "{{ grid }}-grid", if: grid, with: {line: "#000000b0", weight: 0.6pt}}

  square-grid:
    elements:
      - {type: line, for: "n in range(across)", stroke: "{{ line }}", stroke_width: "{{ weight }}",
         points: [["{{ n * cell }}pt", 0], ["{{ n * cell }}pt", 100%]]}
      - {type: line, for: "n in range(cardgen.height / cell + 1)", stroke: "{{ line }}", stroke_width: "{{ weight }}",
         points: [[0, "{{ n * cell }}pt"], [100%, "{{ n * cell }}pt"]]}

  # A row has each hex's left side and top. The next row's tops are its bottoms.
  hex-grid:
    with:
      row_of_hexes: "{% for n in range(across) %}M{{ (100 * n / across) | round(4) }} 100V33.333l{{ (50 / across) | round(4) }} -33.333l{{ (50 / across) | round(4) }} 33.333{% endfor %}"
    elements:
      - type: path
        for: n in range(cardgen.height / (1.5 * hex_side) + 1)
        box: ["{{ -(n % 2) * cell / 2 }}pt", "{{ n * 1.5 * hex_side }}pt", "{{ across * cell }}pt", "{{ 1.5 * hex_side }}pt"]
        stroke: "{{ line }}"
        stroke_width: "{{ weight }}"
        d: "{{ row_of_hexes }}"
