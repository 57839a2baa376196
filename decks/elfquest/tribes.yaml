# The tribes, from Rodford Edmiston Smith's Elfquest module for Interworld.
# `abilities` are chances in 100. `house: true` marks dice that the module does not give.
# An age, height or mass that is left out is written in by hand. A name is one word from each list.
# The descriptions, colours and names are cardgen's own.
format: 1
tribes:
  desert-elves:
    name: Desert Elves
    singular: Desert Elf
    about: "Traders who travel from oasis to oasis, and who guide and guard human travellers."
    colour: "#9a4a1c"
    emblem: tribe-desert-elves
    scene: elfquest/desert-elves
    special_talent: 2
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 10, min: 5, max: 30}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 10, min: 7, max: 25}
      Agility: {base: 15, min: 13, max: 33}
      Fitness: {base: 14, min: 12, max: 32}
      Speed: {base: 12, min: 9, max: 35}
    age: {dice: by era}
    height_cm: {dice: 60 + 3D6 x 5}
    mass_kg: {dice: 9 + 2D6 x 4}
    abilities:
      Defense: 50
      Domination: 10
      Finding: 20
      Healing: 10
      Rock-Shaping: 10
      Sending: 90
    names:
      - [Dune, Dust, Amber, Flint, Salt, Mirage, Date, Ochre, Noon, Palm, Quartz, Thirst, Ember, Scarab, Well, Copper]
      - [strider, veil, seeker, shade, trail, glass, whisper, guide, spring, cloak, drift, watch]

  firstborn:
    name: Firstborn
    singular: Firstborn
    about: "The first children of the High Ones: very old, and rich in their parents’ gifts."
    colour: "#5b4a92"
    emblem: tribe-firstborn
    scene: elfquest/firstborn
    special_talent: 5
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 13, min: 8, max: 35}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 11, min: 8, max: 27}
      Agility: {base: 13, min: 10, max: 30}
      Fitness: {base: 11, min: 8, max: 27}
      Speed: {base: 11, min: 8, max: 27}
    age: {dice: year + 1D10 x 100 + 1D10 x 10 + 1D10}
    height_cm: {dice: 110 + 2D8 x 5}
    mass_kg: {dice: 45 + 1D6 x 5}
    abilities:
      Astral Projection: 10
      Domination: 30
      Finding: 10
      Flesh-Shaping: 10
      Healing: 10
      Levitation: 90
      Plant-Shaping: 10
      Rock-Shaping: 20
      Sending: 90
      Shielding: 10
    names:
      - [Ael, Ior, Ysa, Elu, Ori, Thae, Nume, Sael, Ilva, Eo, Maeri, Ulo]
      - [wen, thiel, niel, lune, mar, vael, rith, sian, dre, nor]

  gliders:
    name: Gliders
    singular: Glider
    about: "Ancient elves of Blue Mountain. Most can levitate, and they breed giant hawks to ride."
    colour: "#2f5a8f"
    emblem: tribe-gliders
    scene: elfquest/gliders
    special_talent: 2
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 13, min: 8, max: 35}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 11, min: 8, max: 27}
      Agility: {base: 13, min: 10, max: 30}
      Fitness: {base: 11, min: 8, max: 27}
      Speed: {base: 11, min: 8, max: 27}
    age: {dice: year + 1D10 x 100 + 1D10 x 10 + 1D10}
    height_cm: {dice: 110 + 2D8 x 5}
    mass_kg: {dice: 45 + 1D6 x 5}
    abilities:
      Astral Projection: 10
      Domination: 30
      Finding: 10
      Flesh-Shaping: 10
      Healing: 10
      Levitation: 90
      Rock-Shaping: 20
      Sending: 90
      Shielding: 10
    names:
      - [Aer, Cirr, Vey, Iss, Kae, Oss, Lir, Zeph, Hael, Eyr, Sool, Yav]
      - [ian, eth, ael, ova, ith, une, aris, een, oth, ira]

  go-backs:
    name: Go-Backs
    singular: Go-Back
    about: "Hardy elves of the snows, drawn north by the call of the Palace."
    colour: "#2b6472"
    emblem: tribe-go-backs
    scene: elfquest/go-backs
    special_talent: 1
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 10, min: 5, max: 30}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 10, min: 7, max: 25}
      Agility: {base: 14, min: 12, max: 32}
      Fitness: {base: 14, min: 12, max: 32}
      Speed: {base: 14, min: 12, max: 32}
    age: {dice: by era}
    height_cm: {dice: 90 + 2D8 x 5}
    mass_kg: {dice: 10 + 3D4 x 4}
    abilities:
      Domination: 10
      Healing: 10
      Sending: 90
    names:
      - [Brek, Kov, Hask, Tor, Drev, Yur, Grin, Stav, Rusk, Orl, Fen, Jor]
      - [ka, ni, ek, ra, ik, da, un, ya, ok, vi]

  high-ones:
    name: High Ones
    singular: High One
    about: "The travellers who came with the Palace. Any psionic gift may wake in them again."
    colour: "#6d3f86"
    emblem: tribe-high-ones
    scene: elfquest/high-ones
    special_talent: 10
    characteristics:
      Intelligence: {base: 20, min: 15, max: 40}
      Will: {base: 20, min: 15, max: 40}
      Perception: {base: 20, min: 15, max: 40}
      Strength: {base: 20, min: 15, max: 40}
      Agility: {base: 22, min: 15, max: 40}
      Fitness: {base: 20, min: 15, max: 40}
      Speed: {base: 20, min: 15, max: 40}
    height_cm: {dice: 140 + 2D6 x 4}
    mass_kg: {dice: 64 + 1D12}
    abilities:
      Sending: 100
    house_abilities: [Sending]
    each_psionic: 3
    skills_from_arrival: true
    rule: Level 10 in Elf Tools and in general psionics, but skill with each single ability must be relearned.
    names:
      - [Aurae, Ithili, Oloe, Sereu, Ysola, Emeri, Calai, Naiu, Veshai, Luma, Ondi, Thessa]
      - [nath, riel, voun, mael, thar, lien, doriel, shan, meth, vain]

  plainsrunners:
    name: Plainsrunners
    singular: Plainsrunner
    about: "Swift elves of the open grass. Half of them have the gift of Domination."
    colour: "#7a6114"
    emblem: tribe-plainsrunners
    scene: elfquest/plainsrunners
    special_talent: 2
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 10, min: 8, max: 30}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 11, min: 8, max: 27}
      Agility: {base: 14, min: 12, max: 32}
      Fitness: {base: 13, min: 10, max: 30}
      Speed: {base: 14, min: 12, max: 32}
    age: {dice: by era, house: true}
    height_cm: {dice: 95 + 2D8 x 4, house: true}
    mass_kg: {dice: 20 + 3D6 x 2, house: true}
    abilities:
      Domination: 50
      Finding: 20
      Healing: 10
      Plant-Shaping: 10
      Sending: 90
    names:
      - [Grass, Lark, Gale, Hare, Sedge, Thistle, Far, Rye, Dawn, Kestrel, Clover, Burr, Storm, Tawny]
      - [mane, stride, chaser, heel, call, racer, song, leap, braid, spear, wind, rider]

  preservers:
    name: Preservers
    singular: Preserver
    about: "Tiny, quick and tireless. They came as servants of the High Ones."
    colour: "#9c2f66"
    emblem: tribe-preservers
    scene: elfquest/preservers
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 14, min: 10, max: 20}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 2, min: 1, max: 5}
      Agility: {base: 15, min: 13, max: 33}
      Fitness: {base: 17, min: 16, max: 37}
      Speed: {base: 15, min: 13, max: 33}
    rule: Attunes to the Palace at 10% a year, cumulative.
    names:
      - [Dew, Thimble, Fizz, Pollen, Twinkle, Bramble, Midge, Puff, Nettle, Dapple, Sip, Trill]
      - [flit, spin, buzz, dart, bob, whirr, drop, hum, skip, tuft]

  sea-elves:
    name: Sea Elves
    singular: Sea Elf
    about: "Strong-willed elves of reef and shore. Nearly all can Send, and a few shape flesh, plant or rock."
    colour: "#11666b"
    emblem: tribe-sea-elves
    scene: elfquest/sea-elves
    special_talent: 2
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 15, min: 8, max: 30}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 11, min: 8, max: 27}
      Agility: {base: 16, min: 14, max: 35}
      Fitness: {base: 13, min: 10, max: 30}
      Speed: {base: 16, min: 14, max: 35}
    age: {dice: by era, house: true}
    height_cm: {dice: 95 + 2D8 x 4, house: true}
    mass_kg: {dice: 22 + 3D6 x 2, house: true}
    abilities:
      Domination: 20
      Finding: 10
      Flesh-Shaping: 10
      Healing: 10
      Plant-Shaping: 10
      Rock-Shaping: 10
      Sending: 99
    names:
      - [Tide, Kelp, Pearl, Foam, Reef, Gull, Cowrie, Eddy, Shoal, Ripple, Drift, Tern, Wrack, Deep]
      - [diver, glint, singer, fin, dancer, crest, gleam, skimmer, swirl, call, shell, wake]

  sunfolk:
    name: Sunfolk
    singular: Sunfolk
    about: "Settled elves of a desert village. Few can Send, but many other gifts appear among them."
    colour: "#a5500a"
    emblem: tribe-sunfolk
    scene: elfquest/sunfolk
    special_talent: 2
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 12, min: 8, max: 30}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 9, min: 5, max: 23}
      Agility: {base: 15, min: 13, max: 33}
      Fitness: {base: 12, min: 9, max: 28}
      Speed: {base: 15, min: 13, max: 33}
    age: {dice: by era, house: true}
    height_cm: {dice: 95 + 2D8 x 4, house: true}
    mass_kg: {dice: 18 + 3D6 x 2, house: true}
    abilities:
      Astral Projection: 10
      Defense: 10
      Domination: 10
      Finding: 20
      Healing: 10
      Levitation: 10
      Rock-Shaping: 10
      Sending: 10
      Shielding: 10
    names:
      - [Ama, Sefa, Talu, Mira, Hala, Zuri, Neha, Ilo, Dasha, Oma, Keli, Yara]
      - [neh, sha, ri, tan, lah, mun, dri, vah, shen, li]

  trolls:
    name: Trolls
    singular: Troll
    about: "Strong dwellers under the hills. They came as servants of the High Ones."
    colour: "#4d5a2a"
    emblem: tribe-trolls
    scene: elfquest/trolls
    special_talent: 2
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 10, min: 5, max: 30}
      Perception: {base: 10, min: 5, max: 35}
      Strength: {base: 15, min: 9, max: 37}
      Agility: {base: 11, min: 8, max: 27}
      Fitness: {base: 13, min: 10, max: 30}
      Speed: {base: 11, min: 8, max: 27}
    age: {dice: by era, house: true}
    height_cm: {dice: 105 + 2D6 x 4, house: true}
    mass_kg: {dice: 55 + 3D6 x 4, house: true}
    rule: Attunes to the Palace at 10% a year, cumulative.
    names:
      - [Slag, Anvil, Grit, Rust, Cinder, Rubble, Tong, Soot, Ingot, Gravel, Rivet, Clinker]
      - [jaw, thumb, belly, knuckle, brow, grip, tooth, beard, fist, shin]

  wolfriders:
    name: Wolfriders
    singular: Wolfrider
    about: "Quick forest hunters who bond with wolves, and who can Send to them as to each other."
    colour: "#2f5d3a"
    emblem: tribe-wolfriders
    scene: elfquest/wolfriders
    special_talent: 2
    characteristics:
      Intelligence: {base: 10, min: 5, max: 30}
      Will: {base: 12, min: 8, max: 30}
      Perception: {base: 10, min: 8, max: 35}
      Strength: {base: 9, min: 5, max: 23}
      Agility: {base: 16, min: 14, max: 35}
      Fitness: {base: 13, min: 10, max: 30}
      Speed: {base: 16, min: 14, max: 35}
    age: {dice: by era, house: true}
    height_cm: {dice: 95 + 2D6 x 4, house: true}
    mass_kg: {dice: 19 + 3D4 x 2, house: true}
    abilities:
      Domination: 10
      Finding: 10
      Healing: 10
      Plant-Shaping: 10
      Sending: 99
      Wolf Domination: 99
    rule: A Wolfrider’s Sending reaches wolves too.
    names:
      - [Ash, Fern, Thorn, Moss, Briar, Alder, Owl, Frost, Rowan, Dusk, Hazel, Otter, Birch, Sloe]
      - [leaf, step, song, bow, shade, fang, runner, tracker, whistle, brook, glint, howl]

  humans:
    name: Humans
    singular: Human
    about: "The world’s own people. They follow Interworld’s basic rules, so their scores are typed in."
    colour: "#6b4430"
    emblem: tribe-humans
    scene: elfquest/humans
    human: true
    rule: Attunes to the Palace at 1% a year, not cumulative.
