### The names of openings. Each id is made from a part of the English name, in
### crates/rules/src/openings/names.rs. A variation with no name here is left out.

## A part that is one person's or place's $name and its kind, as Najdorf Variation is.

openings-variation = Variante { $name }
openings-gambit = Gambito { $name }
openings-defense = Defensa { $name }
openings-attack = Ataque { $name }
openings-line = Línea { $name }
openings-system = Sistema { $name }
openings-countergambit = Contragambito { $name }
openings-counterattack = Contraataque { $name }
openings-trap = Celada { $name }
openings-opening = Apertura { $name }
# These are words, and no names.
openings-english-words =
    Accelerated Adams' Advance Alien Amazon American Anglo Apocalypse Arctic Argentine Argentinian
    Armenian Australian Austrian Baltic Banker Basque Battery Bavarian Bayonet Bb4+ Bd3 Be6
    Beefeater Beginner Belgrade Bf5 Bg4 Bishop Blockade Brick Brussels Bulgarian Calabrese Castling
    Catalan Center Central Chameleon Check Chinese Clam Classical Closed Cologne Compromised
    Copenhagen Corkscrew Cormorant Counterthrust Crab Cracow Crocodile Czech Danish Declined
    Deferred Development Double Dragon Drill Dutch Dynamic Edge Elbow Elephant Endgame English
    Exchange Fingerslip Finnish Flank Flexible Florentine Fluid Forcing Forgotten French Full Gambit
    German Giraffe Hawk Hedgehog Hillbilly Hippopotamus Hook Horsefly Hungarian Hunt Icelandic
    Indian Irish Italian Kangaroo Kazakh Kiddie King Kingfisher Kingside Knight Knights Latvian Lion
    Lisbon Lithuanian Lizard Lobster Long Lusophobe Main Martian Mediterranean Mexican Modern
    Mongoloid Mongoose Moscow Nc6 Nd2 Netherlands Nightingale Normal Norwegian Old Open Original
    Orthodox Outflank Paleface Paw Penguin Pin Polish Porcupine Portuguese Positional Prague
    Provincial Pterodactyl Push Pyrenees Queen Queenside Quiet Rare Rat Re3 Retreat Reynolds'
    Romanian Rotary Russian Scandinavian Scorpion Scotch Seville Sharp Shy Siberian Sicilian Slav
    Slow Snail Snake Sodium Spanish Spike Standard Swedish Swiss Symmetric Symmetrical Toilet
    Tortoise Traditional Transpositional Ukrainian Unicorn Valencian Venice Vienna Viennese Vulture
    Warsaw Wasp Westphalian Wimpy Wing Woodchuck Yugoslav

## The families, and then the commonest variations.

opening-amazon-attack = Ataque Amazona
opening-amsterdam-attack = Ataque de Ámsterdam
opening-australian-defense = Defensa Australiana
opening-basque-opening = Apertura Vasca
opening-benko-gambit = Gambito Benko
opening-benko-gambit-accepted = Gambito Benko aceptado
opening-benko-gambit-declined = Gambito Benko declinado
opening-bishops-opening = Apertura de Alfil
opening-blackmar-diemer-gambit-accepted = Gambito Blackmar-Diemer aceptado
opening-blackmar-diemer-gambit-declined = Gambito Blackmar-Diemer declinado
opening-blumenfeld-countergambit-accepted = Contragambito Blumenfeld aceptado
opening-bogo-indian-defense = Defensa Bogoindia
opening-catalan-opening = Apertura Catalana
opening-center-game = Apertura del Centro
opening-center-game-accepted = Apertura del Centro aceptada
opening-creepy-crawly-formation = Formación Creepy Crawly
opening-czech-defense = Defensa Checa
opening-danish-gambit = Gambito Danés
opening-danish-gambit-accepted = Gambito Danés aceptado
opening-danish-gambit-declined = Gambito Danés declinado
opening-dresden-opening = Apertura de Dresde
opening-dutch-defense = Defensa Holandesa
opening-east-indian-defense = Defensa India Oriental
opening-elephant-gambit = Gambito del Elefante
opening-english-defense = Defensa Inglesa
opening-english-opening = Apertura Inglesa
opening-english-orangutan = Orangután Inglés
opening-englund-gambit-declined = Gambito Englund declinado
opening-formation = Formación
opening-four-knights-game = Apertura de los Cuatro Caballos
opening-french-defense = Defensa Francesa
opening-fried-fox-defense = Defensa del Zorro Frito
opening-global-opening = Apertura Global
opening-hippopotamus-defense = Defensa Hipopótamo
opening-hungarian-opening = Apertura Húngara
opening-indian-defense = Defensa India
opening-irish-gambit = Gambito Irlandés
opening-italian-game = Apertura Italiana
opening-kangaroo-defense = Defensa Canguro
opening-kings-gambit = Gambito de Rey
opening-kings-gambit-accepted = Gambito de Rey aceptado
opening-kings-gambit-declined = Gambito de Rey declinado
opening-kings-indian-attack = Ataque Indio de Rey
opening-kings-indian-defense = Defensa India de Rey
opening-kings-knight-opening = Apertura del Caballo de Rey
opening-kings-pawn-game = Apertura de Peón de Rey
opening-kings-pawn-opening = Apertura de Peón de Rey
opening-lasker-simul-special = Especial de simultáneas de Lasker
opening-latvian-gambit = Gambito Letón
opening-latvian-gambit-accepted = Gambito Letón aceptado
opening-lion-defense = Defensa del León
opening-london-system = Sistema Londres
opening-mexican-defense = Defensa Mexicana
opening-modern-defense = Defensa Moderna
opening-nimzo-indian-defense = Defensa Nimzoindia
opening-old-indian-defense = Defensa India Antigua
opening-paleface-attack = Ataque Rostro Pálido
opening-petrovs-defense = Defensa Petrov
opening-polish-defense = Defensa Polaca
opening-polish-opening = Apertura Polaca
opening-portuguese-opening = Apertura Portuguesa
opening-pseudo-queens-indian-defense = Defensa Pseudoindia de Dama
opening-pterodactyl-defense = Defensa Pterodáctilo
opening-queens-gambit = Gambito de Dama
opening-queens-gambit-accepted = Gambito de Dama aceptado
opening-queens-gambit-declined = Gambito de Dama declinado
opening-queens-indian-accelerated = India de Dama acelerada
opening-queens-indian-defense = Defensa India de Dama
opening-queens-pawn = Peón de Dama
opening-queens-pawn-game = Apertura de Peón de Dama
opening-rat-defense = Defensa de la Rata
opening-ruy-lopez = Apertura Española
opening-saragossa-opening = Apertura Zaragozana
opening-scandinavian-defense = Defensa Escandinava
opening-scotch-game = Apertura Escocesa
opening-semi-slav-defense = Defensa Semieslava
opening-semi-slav-defense-accepted = Defensa Semieslava aceptada
opening-sicilian-defense = Defensa Siciliana
opening-slav-defense = Defensa Eslava
opening-slav-indian = India Eslava
opening-sodium-attack = Ataque Sodio
opening-st-george-defense = Defensa San Jorge
opening-three-knights-opening = Apertura de los Tres Caballos
opening-van-geet-opening = Apertura Van Geet
opening-vant-kruijs-opening = Apertura Van't Kruijs
opening-vienna-gambit = Gambito Vienés
opening-vienna-game = Apertura Vienesa
opening-vulture-defense = Defensa del Buitre
opening-accelerated-dragon = Dragón Acelerado
opening-hyperaccelerated-dragon = Dragón Hiperacelerado
opening-accelerated-london-system = Sistema Londres acelerado
opening-accelerated-panov-attack = Ataque Panov acelerado
opening-advance-variation = Variante del Avance
opening-anglo-indian-defense = Defensa Angloindia
opening-anglo-slav-variation = Variante Angloeslava
opening-austrian-attack = Ataque Austríaco
opening-baltic-defense = Defensa Báltica
opening-bayonet-attack = Ataque de la Bayoneta
opening-berlin-defense = Defensa Berlinesa
opening-berlin-variation = Variante Berlinesa
opening-bishops-gambit = Gambito de Alfil
opening-budapest-gambit = Gambito Budapest
opening-budapest-gambit-accepted = Gambito Budapest aceptado
opening-cambridge-springs-defense = Defensa Cambridge Springs
opening-carlsbad-variation = Variante Carlsbad
opening-center-attack = Ataque Central
opening-central-variation = Variante Central
opening-classical = Clásica
opening-classical-attack = Ataque Clásico
opening-classical-defense = Defensa Clásica
opening-classical-system = Sistema Clásico
opening-classical-variation = Variante Clásica
opening-closed = Variante Cerrada
opening-closed-variation = Variante Cerrada
opening-czech-variation = Variante Checa
opening-delayed-alapin-variation = Variante Alapin diferida
opening-delayed-exchange-variation = Variante del Cambio diferida
opening-dragon-variation = Variante del Dragón
opening-dutch-variation = Variante Holandesa
opening-endgame-variation = Variante del Final
opening-english-attack = Ataque Inglés
opening-evans-gambit-accepted = Gambito Evans aceptado
opening-evans-gambit-declined = Gambito Evans declinado
opening-exchange-variation = Variante del Cambio
opening-fianchetto = Fianchetto
opening-four-knights-variation = Variante de los Cuatro Caballos
opening-four-pawns-attack = Ataque de los Cuatro Peones
opening-french-variation = Variante Francesa
opening-fried-liver-attack = Ataque Fegatello
opening-giuoco-pianissimo = Giuoco Pianissimo
opening-giuoco-piano = Giuoco Piano
opening-hungarian-defense = Defensa Húngara
opening-italian-variation = Variante Italiana
opening-kings-english-variation = Variante Inglesa de Rey
opening-kings-knights-gambit = Gambito del Caballo de Rey
opening-knight-attack = Ataque de Caballo
opening-knight-variation = Variante del Caballo
opening-leningrad-variation = Variante Leningrado
opening-main-line = Línea Principal
opening-marczy-bind = Muro de Maróczy
opening-max-lange-attack = Ataque Max Lange
opening-meran-variation = Variante Merano
opening-modern-attack = Ataque Moderno
opening-modern-line = Línea Moderna
opening-modern-steinitz-defense = Defensa Steinitz diferida
opening-modern-variation = Variante Moderna
opening-modern-variations = Variantes Modernas
opening-moscow-variation = Variante Moscú
opening-normal-variation = Variante Normal
opening-old-benoni = Benoni Antigua
opening-old-sicilian = Siciliana Antigua
opening-open = Variante Abierta
opening-open-defense = Defensa Abierta
opening-orthodox-defense = Defensa Ortodoxa
opening-orthodox-variation = Variante Ortodoxa
opening-poisoned-pawn-variation = Variante del Peón Envenenado
opening-portuguese-gambit = Gambito Portugués
opening-positional-variation = Variante Posicional
opening-quiet-line = Línea Tranquila
opening-quiet-variation = Variante Tranquila
opening-retreat-variation = Variante de la Retirada
opening-russian-variation = Variante Rusa
opening-scandinavian-variation = Variante Escandinava
opening-scheveningen-variation = Variante Scheveningen
opening-scotch-gambit = Gambito Escocés
opening-scotch-variation = Variante Escocesa
opening-smith-morra-gambit-accepted = Gambito Morra aceptado
opening-smith-morra-gambit-declined = Gambito Morra declinado
opening-spanish-variation = Variante Española
opening-symmetrical-variation = Variante Simétrica
opening-three-knights-variation = Variante de los Tres Caballos
opening-traditional-variation = Variante Tradicional
opening-two-knights-attack = Ataque de los Dos Caballos
opening-two-knights-defense = Defensa de los Dos Caballos
opening-two-knights-variation = Variante de los Dos Caballos
opening-vienna-variation = Variante Vienesa
opening-wayward-queen-attack = Ataque Parham
opening-wing-attack = Ataque de Flanco
opening-wing-gambit = Gambito del Ala
opening-yugoslav-attack = Ataque Yugoslavo
opening-yugoslav-variation = Variante Yugoslava
