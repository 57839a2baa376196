# Human languages by region, from Rodford Edmiston Smith's Elfquest module for Interworld.
# Each row holds from its year until the next.
format: 1
languages:
  Initial Landing:
    - {year: 0, spoken: HS1A, symbolic: HW1A}
    - {year: 5000, spoken: HS1B, symbolic: HW1B}
    - {year: 10000, spoken: HS1C, symbolic: HW1C}
    - {year: 19500, spoken: HS1D, symbolic: HW1D, phonetic: HP1A}
    - {year: 20000, spoken: HS1E, phonetic: HP1B}
  Second Landing:
    - {year: 0, spoken: HS2A, symbolic: HW2A}
    - {year: 5000, spoken: HS2B, symbolic: HW2B}
    - {year: 10000, spoken: HS2C, symbolic: HW2C}
    - {year: 19500, spoken: HS2D, symbolic: HW2D}
    - {year: 20000, spoken: HS2E, phonetic: HP2B}
  Desert:
    - {year: 0, spoken: HS3A, symbolic: HW3A}
    - {year: 5000, spoken: HS3B, symbolic: HW3B}
    - {year: 10000, spoken: HS3C, symbolic: HW3C}
    - {year: 19500, spoken: HS3D, symbolic: HW3D}
    - {year: 20000, spoken: HS3E, symbolic: HW3E}
  Blue Mountain:
    - {year: 0, spoken: HS4A, symbolic: HW4A}
    - {year: 5000, spoken: HS4B, symbolic: HW4B}
    - {year: 10000, spoken: HS4C, symbolic: HW4C}
    - {year: 19500, spoken: HS4D, symbolic: HW4D, phonetic: HP4A}
    - {year: 20000, spoken: HS4E, phonetic: HP4B}
  Plains:
    - {year: 0, spoken: HS5A, symbolic: HW1A}
    - {year: 5000, spoken: HS5B, symbolic: HW1B}
    - {year: 10000, spoken: HS5C, symbolic: HW1C}
    - {year: 19500, spoken: HS5D, symbolic: HW1D, phonetic: HP5A}
    - {year: 20000, spoken: HS5E, phonetic: HP5B}
  Coastal I:
    - {year: 0, spoken: HS6A, symbolic: HW6A}
    - {year: 5000, spoken: HS6B, symbolic: HW6B}
    - {year: 10000, spoken: HS6C, symbolic: HW6C}
    - {year: 19500, spoken: HS6D, symbolic: HW6D, phonetic: HP6A}
    - {year: 20000, spoken: HS6E, phonetic: HP6B}
  Forest I:
    - {year: 0, spoken: HS7A, symbolic: HW7A}
    - {year: 5000, spoken: HS7B, symbolic: HW7B}
    - {year: 10000, spoken: HS7C, symbolic: HW7C}
    - {year: 19500, spoken: HS7D, symbolic: HW7D, phonetic: HP7A}
    - {year: 20000, spoken: HS7E, phonetic: HP7B}
  Coastal II:
    - {year: 0, spoken: HS8A, symbolic: HW8A}
    - {year: 5000, spoken: HS8B, symbolic: HW8B}
    - {year: 10000, spoken: HS8C, symbolic: HW8C}
    - {year: 19500, spoken: HS8D, symbolic: HW8D, phonetic: HP8A}
    - {year: 20000, spoken: HS8E, phonetic: HP8B}
