# Other words for the painter's own, which `cardgen scenes` searches.
Settings:
  canyon: ravine badlands
  cavern: cave grotto underground underdark
  chamber: room cellar vault study workshop laboratory
  cliff: ledge crag bluff
  cloister: chapel church cathedral abbey temple crypt sanctum
  corridor: dungeon passage maze labyrinth
  deadwood: blight withered graveyard cemetery wasteland
  deepwood: darkwood wilds
  dunes: desert sand
  flats: waste barren drought planet
  forest: wood woods woodland tree
  giants: ancient redwood
  glade: grove clearing meadow garden orchard
  gorge: abyss pass
  hall: court palace guild
  jungle: tropical rainforest
  mesas: plateau frontier
  peaks: mountain alpine
  pines: fir taiga north valley
  plains: field prairie grassland farm steppe pasture hill land harvest
  shore: sea ocean beach coast tide wave island harbour harbor bay reef
  summit: sky heaven
  swamp: marsh bog fen moor weir
  thicket: hedge bush undergrowth
  tundra: arctic glacier winter polar ice frost frozen
  tunnel: burrow warren
Effects:
  birds: flock heron crow raven gull sparrow flying
  chasm: earthquake quake fissure
  crescent: night dream sleep
  deluge: drowned torrent
  embers: ember spark cinder ash
  eyes: lurker stalker fear terror horror
  fire: flame blaze burn burning inferno wildfire
  fireflies: wisp glimmer
  flood: water
  flowers: flower bloom blossom herb rose
  fog: mist haze cloud invisibility
  fumes: smoke gas poison acid
  galaxy: space cosmos cosmic nebula void
  glamour: charm blessing bless enchantment
  gloom: dark darkness shadow
  lava: magma molten
  leaves: leaf petal
  lightning: thunder shock bolt
  moon: lunar moonlight
  path: road trail journey track
  pool: pond lake spring
  rain: storm tempest
  rays: light holy radiant divine sunlight
  river: stream brook ford
  snow: blizzard cold
  stars: star astral
  sun: solar daylight
  swirls: confusion illusion
  thorns: thorn briar
  vines: vine entangle ivy
  wind: gust gale air breeze
Subjects:
  altar: ritual sacrifice cult offering
  ape: yeti gorilla monkey
  bandits: bandit brigand outlaw ambush militia
  banners: banner rally standard
  barrels: barrel ale beer tavern inn cargo supply brew
  barrow: grave burial mound
  bats: bat vampire
  bell: alarm toll
  boar: pig hog swine
  boat: ferry ferryman skiff raft fisher sailor
  bones: bone skull corpse
  bookcases: book library tome scroll archive knowledge scholar lore
  campfire: camp rest cook stew meal
  caravan: camel merchant trader trade market
  cells: prison jail cage prisoner
  charms: curse hex voodoo totem
  city: town capital kingdom empire
  cobra: snake viper adder asp venom
  colonnade: ruin column pillar
  colossus: titan golem
  crocodile: alligator lizard
  crystals: crystal gem jewel diamond mana
  den: lair bear
  dragon: drake wyrm
  eagle: falcon owl bird
  egg-sacs: egg brood hive spawn alien
  eyrie: nest
  fountain: wish
  gears: gear machine engine clockwork construct robot factory reactor
  goat: ram sheep
  guards: army legion garrison
  hoard: treasure gold coin loot chest wealth riches silver
  hollow-oak: oak
  hornet-nest: bee wasp hornet swarm insect
  horse: steed stallion pony unicorn mare
  howling-wolf: howl werewolf
  hut: cottage house home village hamlet cabin mill
  idol: god relic artifact artefact
  lanterns: lantern lamp festival
  leech: eel slug ooze slime
  mammoth: elephant
  mine: miner ore quarry
  mire: quicksand mud
  mirror: reflection copy clone
  mushrooms: mushroom fungus spore
  obelisk: monolith monument
  portcullis: barrier
  preserver: fairy faerie pixie sprite butterfly moth
  psi-eye: eye vision sight scry oracle
  python: serpent
  raiders: cavalry rider horde raid
  raptor: dinosaur
  rats: rat mouse vermin plague
  rockfall: landslide meteor
  roots: root
  rope-bridge: bridge crossing
  rune-seal: rune seal portal glyph sigil
  sabretooth: cat tiger lion panther lynx
  sarcophagus: mummy undead coffin
  shrine: prayer
  signpost: crossroads
  snare: trap net
  spider: web
  stag: deer elk hart
  standing-stones: henge circle stone
  statues: statue gargoyle
  tentacles: kraken octopus squid leviathan tentacle
  tents: tent nomad
  throne: crown
  tower: castle keep fortress citadel spire stronghold
  traveller: traveler wanderer pilgrim explorer scout
  tree-face: treant dryad
  troll: ogre brute monster
  troll-smith: smith smithy forge anvil blacksmith dwarf
  vent: volcano eruption geyser
  watchtower: outpost beacon lighthouse
  glyptodon: turtle tortoise armadillo
  whirlwind: tornado cyclone
  wolf: dog hound fox jackal beast
  wreck: ship shipwreck galleon
  wyvern: griffin gryphon phoenix
People:
  knight: paladin champion hero squire crusader templar
  knight(pose=strike): warrior fighter swordsman sword blade strike slash duel duellist slayer
  knight(pose=guard holds=spear): guard guardian sentry sentinel soldier defender warden spear shield armour armor
  mage: wizard sorcerer sorceress warlock magician archmage enchanter staff wand
  mage(pose=summon aura=radiant holds=nothing): spell summon summoner sorcery conjuration evocation ward
  mage(pose=push holds=flame): fireball pyromancer
  mage(face=skull hat=hood cloth=black): necromancer lich necromancy
  mage(hat=hood cloth=green): witch druid shaman hermit
  rogue: thief assassin spy dagger knife smuggler
  archer: ranger hunter bow arrow poacher marksman
  priest: cleric monk bishop acolyte healer nun heal healing
  person: villager peasant farmer citizen worker human
  person(wear=robe hat=crown cape=cloak holds=sword hair=bearded): king emperor lord prince duke baron
  person(wear=gown hat=crown hair=long build=curved): queen empress lady princess
  person(wear=furs build=broad hair=mane holds=axe pose=strike): barbarian berserker raider viking axe
  person(face=troll build=small skin=green holds=dagger pose=sneak): goblin imp kobold
  person(face=troll build=broad skin=olive holds=axe pose=guard): orc
  person(face=skull wear=rags skin=bone hair=bald pose=stagger): zombie ghoul skeleton
  person(wear=robe hat=hood aura=spirit pose=float): ghost spirit wraith phantom spectre
  person(wear=robe cloth=white hair=long cape=feathers aura=radiant pose=float): angel seraph valkyrie
  person(wear=robe holds=jar pose=offer): alchemist apothecary potion elixir draught
  person(wear=vest holds=sabre hat=band pose=point): pirate captain corsair
  party: adventurer companion fellowship expedition
Palettes:
  arcane: magic
  autumn: fall
  blood: red wrath rage war
  cinder: scorched
  dawn: morning sunrise
  dusk: twilight evening
  emerald: green
  frost: white
  midnight: night black
  sunset: orange
  venom: toxic
  witchlight: witch haunted eerie
