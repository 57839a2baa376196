# What `--art auto` paints, and the words that surely name it. A near miss is worse than no
# picture, so a bear is not here. A hyphen joins two words, which count before either alone.
# Each key is part of a recipe. Its bare options go to the thing or creature.
Things:
  of=sword: sword longsword shortsword greatsword broadsword claymore blade
  of=dagger: dagger knife dirk stiletto
  of=sabre: sabre saber scimitar cutlass falchion
  of=rapier: rapier
  of=axe: axe ax battleaxe greataxe handaxe
  of=hammer: hammer warhammer maul mallet sledgehammer
  of=mace: mace morningstar morning-star
  of=flail: flail
  of=club: club greatclub cudgel
  of=spear: spear javelin pike lance
  of=trident colour=teal: trident
  of=halberd: halberd poleaxe
  of=pick: pickaxe war-pick miner-pick
  of=sickle: sickle
  of=shovel: shovel spade
  of=bow: bow longbow shortbow
  of=crossbow: crossbow
  of=arrow: arrow crossbow-bolt
  of=quiver: quiver
  of=staff: staff quarterstaff
  of=wand: wand
  of=rod: rod sceptre scepter
  of=shield: shield buckler
  of=helmet: helmet helm
  of=armour: armour armor breastplate cuirass plate-mail half-plate
  of=armour metal=umber: leather-armour leather-armor hide-armour hide-armor
  of=mail: mail chainmail hauberk chain-shirt
  of=boots: boot
  of=gloves: glove
  of=gloves colour=steel: gauntlet
  of=bracers: bracer vambrace
  of=belt: belt girdle
  of=cloak: cloak cape mantle
  of=robe: robe vestment
  of=hat: hat
  of=crown: crown
  of=circlet: circlet diadem tiara headband
  of=ring: ring signet
  of=amulet: amulet necklace pendant medallion periapt talisman locket
  of=goggles: goggles
  of=potion: potion elixir philter philtre flask bottle tonic
  of=vial: vial phial oil antidote antitoxin perfume
  of=jug: jug pitcher decanter ewer
  of=cup: cup chalice goblet grail
  of=bowl: bowl basin
  of=cauldron: cauldron iron-pot
  of=bag: bag sack pouch purse
  of=backpack: backpack haversack knapsack rucksack
  of=chest: chest coffer
  of=barrel: barrel cask keg
  of=book: book tome manual spellbook grimoire codex journal
  of=scroll: scroll parchment
  of=map: map
  of=cards: deck playing-card
  of=key: key
  of=lock: lock padlock
  of=lantern: lantern lamp
  of=candle: candle
  of=torch: torch
  of=orb: orb crystal-ball
  of=orb colour=white: pearl
  of=gem: gem gemstone jewel ruby
  of=gem colour=green: emerald
  of=gem colour=blue: sapphire
  of=gem colour=steel: diamond
  of=stone: stone runestone
  of=coins: coin gold-piece
  of=hourglass: hourglass
  of=spyglass: spyglass telescope
  of=rope: rope
  of=broom: broom broomstick
  of=carpet: carpet rug
  of=feather: feather quill feather-token
  of=bomb: bomb
  of=apple: apple
  of=bread: bread loaf
  of=horn: horn
  of=lute: lute mandolin
  of=drum: drum
  of=pipes: panpipes pan-flute
  of=bell: bell handbell
Creatures:
  pines dusk wolf(size=1.3): wolf direwolf
  glade stag(size=1.1): stag deer elk hart
  glade boar(size=1.4): boar
  plains sabretooth(size=1.3): sabretooth sabertooth toothed-tiger toothed-cat tooth-tiger
  plains horse(size=1.3): horse pony stallion mare steed warhorse
  tundra mammoth(size=1.1): mammoth
  plains rhino(size=1.3): rhino rhinoceros
  summit goat(size=1.4): goat ibex
  dunes caravan(size=1.3): camel caravan
  jungle amber ape(size=1.1): ape gorilla
  summit frost ape(size=1.1): yeti
  peaks eagle(size=1.15 y=-6): eagle
  summit hawk: hawk falcon roc
  deepwood bruise great-owl: owl
  mesas vulture(size=3): vulture
  cavern bats(size=1.2): bat
  corridor rats(size=1.3): rat
  deepwood spider: spider
  dunes scorpion(size=1.2): scorpion
  deepwood blush moon-moth: moth
  forest hornet-nest: hornet-nest wasp-nest
  mesas cobra(size=1.2): cobra snake viper adder asp
  jungle python(size=1.2): python boa serpent constrictor constrictor-snake
  swamp crocodile(size=1.2): crocodile alligator
  swamp leech(size=1.2): leech
  jungle raptor(size=1.2): raptor velociraptor
  dunes worm: worm sandworm
  shore flood tentacles: kraken tentacle
  summit dragon(size=1.15): dragon drake wyrm
  cavern dragon(size=0.8): wyrmling dragon-whelp dragon-hatchling
  peaks wyvern(size=1.1): wyvern
  peaks harpy(size=0.9): harpy
  cavern ochre troll: troll ogre
  glade honey dryad: dryad
  cavern troll-smith: smith blacksmith
  deepwood tree-face: treant awakened-tree
  jungle preserver(size=1.2): fairy faerie pixie sprite
  cavern fungal mushrooms: mushroom fungus toadstool
  deepwood midnight wisps: wisp
People:
  hall knight: knight paladin squire crusader templar
  plains knight(pose=strike): warrior fighter swordsman duellist duelist gladiator veteran
  corridor knight(pose=guard holds=spear): guard sentry soldier spearman
  summit mage: mage wizard sorcerer sorceress warlock magician archmage enchanter
  deadwood cinder mage(pose=push holds=flame): pyromancer fireball
  cloister witchlight mage(face=skull hat=hood cloth=black): necromancer lich
  glade mage(hat=hood cloth=green): witch druid shaman hermit
  cloister rogue: rogue thief assassin spy smuggler
  forest autumn rogue(holds=sabre hat=band): bandit brigand outlaw
  forest archer: archer ranger hunter poacher marksman scout
  cloister priest: priest cleric monk bishop acolyte healer
  cloister crimson person(wear=robe hat=hood cloth=red holds=dagger pose=lift): cultist cult-fanatic
  plains person: villager peasant farmer commoner
  mesas person(pose=walk cape=cloak hat=brim holds=staff): traveller traveler wanderer pilgrim explorer
  glade elf: elf
  hall person(wear=robe hat=crown cape=cloak holds=sword hair=bearded): king emperor prince
  hall person(wear=gown hat=crown hair=long build=curved): queen empress princess
  tundra person(wear=furs build=broad hair=mane holds=axe pose=strike): barbarian berserker viking
  cavern person(face=troll build=small skin=green holds=dagger pose=sneak): goblin
  mesas person(face=troll build=broad skin=olive holds=axe pose=guard): orc
  deadwood person(wear=rags skin=olive cloth=grey hair=bald pose=stagger): zombie ghoul
  deadwood midnight person(wear=robe hat=hood aura=spirit pose=float): ghost wraith phantom spectre specter
  chamber person(wear=robe holds=jar pose=offer): alchemist apothecary
  shore person(wear=vest holds=sabre hat=band pose=point): pirate corsair
Places:
  canyon: canyon ravine
  cavern: cavern cave grotto underdark
  chamber: chamber cellar vault
  cliff: cliff ledge crag
  cloister: cloister chapel church cathedral abbey temple crypt sanctum
  corridor: corridor dungeon passage labyrinth
  deadwood: deadwood
  deepwood: deepwood darkwood wilds
  dunes: dune desert
  flats: wasteland waste
  forest: forest wood woodland
  glade: glade grove clearing meadow garden
  gorge: gorge chasm
  hall: hall
  jungle: jungle rainforest
  mesas: mesa plateau badlands
  peaks: peak mountain
  pines: taiga valley
  plains: plain prairie grassland steppe pasture hill
  shore: shore sea ocean beach coast bay island
  summit: summit
  swamp: swamp marsh bog fen
  thicket: thicket
  tundra: tundra glacier snowfield
  tunnel: tunnel
  pines river: river stream ford
  glade pool: lake pond pool
  forest path: road trail
  dunes pool palms: oasis
Sights:
  pines tower: tower
  summit watchtower: watchtower beacon
  peaks monastery: monastery
  flats shimmer city: city
  forest hut: hut cottage cabin
  dunes starlit tents: tent camp encampment
  forest campfire: campfire
  dunes colonnade: ruin
  dunes pyramid: pyramid
  flats obelisk: obelisk monolith
  glade dusk standing-stones: henge standing-stone stone-circle
  deadwood witchlight barrow: barrow burial-mound
  canyon tomb: tomb
  cloister sarcophagus: sarcophagus
  cloister crimson altar: altar
  alcove shrine: shrine
  jungle idol: idol
  cloister statues: statue
  hall gilt throne: throne
  hall fountain: fountain
  flats well: well
  chamber arcane mirror: mirror
  chamber gilt bookcases: library archive
  chamber cells: prison jail
  chamber door: door
  forest gate: gate
  corridor portcullis: portcullis
  gorge rope-bridge: bridge
  rift ladder: ladder
  tunnel mine: mine
  pines den: den lair
  cavern hoard: hoard treasure
  cavern amethyst crystals: crystal
  forest snare: snare hunting-trap
  forest pool waterfall: waterfall
  forest path signpost: crossroads signpost
  shore flood boat: boat rowboat skiff
  shore wreck: shipwreck wreck
  tundra avalanche: avalanche
  gorge rockfall: rockfall landslide
  flats whirlwind: whirlwind tornado
  summit storm thunderheads lightning: lightning lightning-bolt thunderstorm
  pines storm thunderheads rain: storm tempest
  tundra dusk snow wind: blizzard snowstorm ice-storm
  deadwood cinder fire embers: wildfire inferno
# Not what their last word says.
Nothing:
  "": >-
    sea-horse fairy-ring smoke-ring flying-snake faerie-dragon barding case
    ogre-zombie beholder-zombie dragon-zombie
    spider-queen ant-queen bee-queen rat-king
# What the rest of a name adds.
Qualities:
  deadwood cinder embers colour=red sign=fire: fire flame flaming fiery fireball burning ember inferno
  tundra starlit snow colour=blue sign=ice: ice frost cold winter frozen snow winterland
  summit storm thunderheads colour=gold sign=energy: lightning thunder thunderbolt storm shock
  shore lagoon colour=teal sign=water: water swimming wave tide ocean
  peaks alpine wind colour=steel sign=air: air wind gust
  peaks dawn clouds colour=steel sign=bird: flying flight levitation winged feather eagle
  canyon ochre colour=umber sign=mountain: earth stone
  swamp venom colour=green sign=poison: poison venom acid toxic
  glade spring colour=red sign=heart: healing health life vitality regeneration love wound
  cloister witchlight colour=purple sign=ghost: death necrotic ghost spirit undead soul etherealness
  summit dawn rays colour=gold sign=sun: sun holy radiant light dawn brilliance brightness
  pines midnight stars colour=blue sign=moon: moon night shadow sleep dream
  mesas starlit stars colour=blue sign=star: star wish luck
  colour=blue sign=shield: protection defense defence resistance warding shielding invulnerability
  colour=orange sign=fist: strength might power
  colour=purple sign=eye: seeing sight vision detection clairvoyance scrying revealing
  colour=purple sign=idea: mind thought intellect telepathy understanding
  colour=purple sign=mana: magic spell arcane magi
  colour=purple sign=mask: illusion disguise
  colour=orange sign=air: speed striding jumping haste
  glade moss colour=green sign=tree: woodland nature elven elvenkind growth
  colour=green sign=paw: animal beast
  sign=dragon: dragon
  sign=fish: fish
  fog colour=steel: invisibility mist gaseous
  flood: drowned flooded sunken
  cavern magma colour=red: red crimson
  mesas glacier colour=blue: blue azure
  forest emerald colour=green: green jade
  tundra frost colour=white: white
  swamp mist colour=black: black
  hall gilt colour=gold metal=gold: gold golden
  cloister moonstone colour=steel metal=steel: silver mithral
  dunes brass colour=sand metal=sand: brass
  shore sunset colour=umber metal=tan: bronze
  canyon colour=copper metal=copper: copper
  colour=iron metal=iron: iron adamantine
  colour=purple: purple violet
