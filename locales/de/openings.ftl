### The names of openings. Each id is made from a part of the English name, in
### crates/rules/src/openings/names.rs. A variation with no name here is left out.

## A part that is one person's or place's $name and its kind, as Najdorf Variation is.

openings-variation = { $name }-Variante
openings-gambit = { $name }-Gambit
openings-defense = { $name }-Verteidigung
openings-attack = { $name }-Angriff
openings-line = { $name }-Abspiel
openings-system = { $name }-System
openings-countergambit = { $name }-Gegengambit
openings-counterattack = { $name }-Gegenangriff
openings-trap = { $name }-Falle
openings-opening = { $name }-Eröffnung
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

opening-amazon-attack = Amazonenangriff
opening-amsterdam-attack = Amsterdamer Angriff
opening-australian-defense = Australische Verteidigung
opening-basque-opening = Baskische Eröffnung
opening-benko-gambit = Wolga-Gambit
opening-benko-gambit-accepted = Angenommenes Wolga-Gambit
opening-benko-gambit-declined = Abgelehntes Wolga-Gambit
opening-bishops-opening = Läuferspiel
opening-blackmar-diemer-gambit-accepted = Angenommenes Blackmar-Diemer-Gambit
opening-blackmar-diemer-gambit-declined = Abgelehntes Blackmar-Diemer-Gambit
opening-blumenfeld-countergambit-accepted = Angenommenes Blumenfeld-Gambit
opening-bogo-indian-defense = Bogoljubow-Indische Verteidigung
opening-catalan-opening = Katalanische Eröffnung
opening-center-game = Mittelgambit
opening-center-game-accepted = Angenommenes Mittelgambit
opening-creepy-crawly-formation = Creepy-Crawly-Aufbau
opening-czech-defense = Tschechische Verteidigung
opening-danish-gambit = Nordisches Gambit
opening-danish-gambit-accepted = Angenommenes Nordisches Gambit
opening-danish-gambit-declined = Abgelehntes Nordisches Gambit
opening-dresden-opening = Dresdner Eröffnung
opening-dutch-defense = Holländische Verteidigung
opening-east-indian-defense = Ostindische Verteidigung
opening-elephant-gambit = Elefantengambit
opening-english-defense = Englische Verteidigung
opening-english-opening = Englische Eröffnung
opening-english-orangutan = Englischer Orang-Utan
opening-englund-gambit-declined = Abgelehntes Englund-Gambit
opening-formation = Aufbau
opening-four-knights-game = Vierspringerspiel
opening-french-defense = Französische Verteidigung
opening-fried-fox-defense = Fried-Fox-Verteidigung
opening-global-opening = Globale Eröffnung
opening-hippopotamus-defense = Hippopotamus-Verteidigung
opening-hungarian-opening = Ungarische Eröffnung
opening-indian-defense = Indische Verteidigung
opening-irish-gambit = Irisches Gambit
opening-italian-game = Italienische Partie
opening-kangaroo-defense = Känguru-Verteidigung
opening-kings-gambit = Königsgambit
opening-kings-gambit-accepted = Angenommenes Königsgambit
opening-kings-gambit-declined = Abgelehntes Königsgambit
opening-kings-indian-attack = Königsindischer Angriff
opening-kings-indian-defense = Königsindische Verteidigung
opening-kings-knight-opening = Königsspringerspiel
opening-kings-pawn-game = Königsbauernspiel
opening-kings-pawn-opening = Königsbauerneröffnung
opening-lasker-simul-special = Laskers Simultan-Spezial
opening-latvian-gambit = Lettisches Gambit
opening-latvian-gambit-accepted = Angenommenes Lettisches Gambit
opening-lion-defense = Löwen-Verteidigung
opening-london-system = Londoner System
opening-mexican-defense = Mexikanische Verteidigung
opening-modern-defense = Moderne Verteidigung
opening-nimzo-indian-defense = Nimzoindische Verteidigung
opening-old-indian-defense = Altindische Verteidigung
opening-paleface-attack = Bleichgesicht-Angriff
opening-petrovs-defense = Russische Verteidigung
opening-polish-defense = Polnische Verteidigung
opening-polish-opening = Polnische Eröffnung
opening-portuguese-opening = Portugiesische Eröffnung
opening-pseudo-queens-indian-defense = Pseudo-Damenindische Verteidigung
opening-pterodactyl-defense = Pterodaktylus-Verteidigung
opening-queens-gambit = Damengambit
opening-queens-gambit-accepted = Angenommenes Damengambit
opening-queens-gambit-declined = Abgelehntes Damengambit
opening-queens-indian-accelerated = Beschleunigtes Damenindisch
opening-queens-indian-defense = Damenindische Verteidigung
opening-queens-pawn = Damenbauer
opening-queens-pawn-game = Damenbauernspiel
opening-rat-defense = Ratten-Verteidigung
opening-ruy-lopez = Spanische Partie
opening-saragossa-opening = Saragossa-Eröffnung
opening-scandinavian-defense = Skandinavische Verteidigung
opening-scotch-game = Schottische Partie
opening-semi-slav-defense = Halbslawische Verteidigung
opening-semi-slav-defense-accepted = Angenommene Halbslawische Verteidigung
opening-sicilian-defense = Sizilianische Verteidigung
opening-slav-defense = Slawische Verteidigung
opening-slav-indian = Slawisch-Indisch
opening-sodium-attack = Natrium-Angriff
opening-st-george-defense = St.-Georgs-Verteidigung
opening-three-knights-opening = Dreispringerspiel
opening-van-geet-opening = Van-Geet-Eröffnung
opening-vant-kruijs-opening = Van-’t-Kruijs-Eröffnung
opening-vienna-gambit = Wiener Gambit
opening-vienna-game = Wiener Partie
opening-vulture-defense = Geier-Verteidigung
opening-accelerated-dragon = Beschleunigter Drache
opening-hyperaccelerated-dragon = Hyperbeschleunigter Drache
opening-accelerated-london-system = Beschleunigtes Londoner System
opening-accelerated-panov-attack = Beschleunigter Panow-Angriff
opening-advance-variation = Vorstoßvariante
opening-anglo-indian-defense = Anglo-Indische Verteidigung
opening-anglo-slav-variation = Anglo-Slawische Variante
opening-austrian-attack = Dreibauernangriff
opening-baltic-defense = Baltische Verteidigung
opening-bayonet-attack = Bajonettangriff
opening-berlin-defense = Berliner Verteidigung
opening-berlin-variation = Berliner Variante
opening-bishops-gambit = Läufergambit
opening-budapest-gambit = Budapester Gambit
opening-budapest-gambit-accepted = Angenommenes Budapester Gambit
opening-cambridge-springs-defense = Cambridge-Springs-Verteidigung
opening-carlsbad-variation = Karlsbader Variante
opening-center-attack = Zentrumsangriff
opening-central-variation = Zentrumsvariante
opening-classical = Klassisch
opening-classical-attack = Klassischer Angriff
opening-classical-defense = Klassische Verteidigung
opening-classical-system = Klassisches System
opening-classical-variation = Klassische Variante
opening-closed = Geschlossene Variante
opening-closed-variation = Geschlossene Variante
opening-czech-variation = Tschechische Variante
opening-delayed-alapin-variation = Verzögerte Alapin-Variante
opening-delayed-exchange-variation = Verzögerte Abtauschvariante
opening-dragon-variation = Drachenvariante
opening-dutch-variation = Holländische Variante
opening-endgame-variation = Endspielvariante
opening-english-attack = Englischer Angriff
opening-evans-gambit-accepted = Angenommenes Evans-Gambit
opening-evans-gambit-declined = Abgelehntes Evans-Gambit
opening-exchange-variation = Abtauschvariante
opening-fianchetto = Fianchetto
opening-four-knights-variation = Vierspringervariante
opening-four-pawns-attack = Vierbauernangriff
opening-french-variation = Französische Variante
opening-fried-liver-attack = Fegatello-Angriff
opening-giuoco-pianissimo = Giuoco Pianissimo
opening-giuoco-piano = Giuoco Piano
opening-hungarian-defense = Ungarische Verteidigung
opening-italian-variation = Italienische Variante
opening-kings-english-variation = Sizilianisch im Anzug
opening-kings-knights-gambit = Königsspringergambit
opening-knight-attack = Springerangriff
opening-knight-variation = Springervariante
opening-leningrad-variation = Leningrader Variante
opening-main-line = Hauptvariante
opening-marczy-bind = Maróczy-Aufbau
opening-max-lange-attack = Max-Lange-Angriff
opening-meran-variation = Meraner Variante
opening-modern-attack = Moderner Angriff
opening-modern-line = Modernes Abspiel
opening-modern-steinitz-defense = Moderne Steinitz-Verteidigung
opening-modern-variation = Moderne Variante
opening-modern-variations = Moderne Varianten
opening-moscow-variation = Moskauer Variante
opening-normal-variation = Normalvariante
opening-old-benoni = Alt-Benoni
opening-old-sicilian = Altsizilianisch
opening-open = Offene Variante
opening-open-defense = Offene Verteidigung
opening-orthodox-defense = Orthodoxe Verteidigung
opening-orthodox-variation = Orthodoxe Variante
opening-poisoned-pawn-variation = Bauernraubvariante
opening-portuguese-gambit = Portugiesisches Gambit
opening-positional-variation = Positionelle Variante
opening-quiet-line = Ruhiges Abspiel
opening-quiet-variation = Ruhige Variante
opening-retreat-variation = Rückzugsvariante
opening-russian-variation = Russische Variante
opening-scandinavian-variation = Skandinavische Variante
opening-scheveningen-variation = Scheveninger Variante
opening-scotch-gambit = Schottisches Gambit
opening-scotch-variation = Schottische Variante
opening-smith-morra-gambit-accepted = Angenommenes Morra-Gambit
opening-smith-morra-gambit-declined = Abgelehntes Morra-Gambit
opening-spanish-variation = Spanische Variante
opening-symmetrical-variation = Symmetrievariante
opening-three-knights-variation = Dreispringervariante
opening-traditional-variation = Traditionelle Variante
opening-two-knights-attack = Zweispringerangriff
opening-two-knights-defense = Zweispringerspiel im Nachzuge
opening-two-knights-variation = Zweispringervariante
opening-vienna-variation = Wiener Variante
opening-wayward-queen-attack = Parham-Angriff
opening-wing-attack = Flügelangriff
opening-wing-gambit = Flügelgambit
opening-yugoslav-attack = Jugoslawischer Angriff
opening-yugoslav-variation = Jugoslawische Variante
